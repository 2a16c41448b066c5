# They are made from the command's help, and so not where the command cannot run.
if meson.is_cross_build()
  subdir_done()
endif

data_folder = get_option('datadir')
help_files = custom_target(
  input: [
    generators / 'help_files.py',
    generators / 'completions.py',
    generators / 'help_text.py',
    generators / 'man_page.py',
  ],
  output: ['urlward.1', 'urlward', '_urlward', 'urlward.fish'],
  command: [python, '-B', '@INPUT0@', urlward_command, get_option('fetch').to_string(), '@OUTPUT@'],
  depends: get_option('fetch') ? urlward_transfer : [],
  install: true,
  install_dir: [
    get_option('mandir') / 'man1',
    data_folder / 'bash-completion/completions',
    data_folder / 'zsh/site-functions',
    data_folder / 'fish/vendor_completions.d',
  ],
  install_tag: ['man', 'runtime', 'runtime', 'runtime'],
)
