; A three-way switch whose arms meet again.
define void @choose(i32 %kind, ptr %out) {
entry:
  switch i32 %kind, label %join [ i32 0, label %first
                                  i32 1, label %second ]

first:
  store i32 10, ptr %out
  br label %join

second:
  store i32 20, ptr %out
  br label %join

join:
  ret void
}
