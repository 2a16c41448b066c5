homepage: URL-OF-THIS-REPOSITORY
main_repo: URL-OF-THIS-REPOSITORY
base_os_version: ubuntu-24-04
language: c++
fuzzing_engines:
  - libfuzzer
# MemorySanitizer would need instrumented builds of libidn2, libpsl, uriparser, GMime and GLib too.
sanitizers:
  - address
  - undefined
