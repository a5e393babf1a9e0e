; A body that is here only to be inlined.
define available_externally i32 @twice(i32 %x) {
  %sum = add i32 %x, %x
  ret i32 %sum
}

define i32 @caller(i32 %x) {
  %result = call i32 @twice(i32 %x)
  ret i32 %result
}
