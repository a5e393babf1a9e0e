- id: pipecheck
  name: pipecheck
  description: Check that every pass pipeline keeps the project's rules.
  entry: pipecheck check
  language: python
  # A staged helper is judged with the pipelines that use it, so the whole project is checked.
  pass_filenames: false
  # A commit that only deletes a file has no staged file to match, and can break a pipeline too.
  always_run: true
