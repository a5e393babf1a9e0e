pipecheck: 1
sources: [pipelines/]
