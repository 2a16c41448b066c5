- id: urlward
  name: urlward
  description: Report URLs that do not go where they seem to. The first run builds urlward.
  entry: urlward scan
  args: [--]
  language: python
  types: [text]
  require_serial: true

- id: urlward-system
  name: urlward
  description: Report URLs that do not go where they seem to, with the urlward on the PATH.
  entry: urlward scan
  args: [--]
  language: system
  types: [text]
  require_serial: true
