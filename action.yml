name: urlward
description: Report URLs in a repository that do not go where they seem to
inputs:
  args:
    description: Options and paths for `urlward scan`. Quotes keep words together, as in a shell.
    default: ''
  sarif:
    description: Write SARIF to this file, in place of annotations
    default: ''
  command:
    description: The path of an installed urlward. Without it, urlward is built once and cached.
    default: ''
runs:
  using: composite
  steps:
    - id: source
      if: inputs.command == ''
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        # The system counts too, since the archive holds its libraries.
        hash=$(find . /etc/os-release \( -name .git -o -name build \) -prune -o -xtype f -print0 |
          sort -z | xargs -0 sha256sum | sha256sum)
        echo "key=urlward-$(uname -m)-$(date +%Y-%m)-${hash%% *}" >>"$GITHUB_OUTPUT"
    - id: cache
      if: inputs.command == ''
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.source.outputs.key }}
        path: ${{ runner.temp }}/urlward
    - id: build
      if: inputs.command == '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/tools/package" "$RUNNER_TEMP/urlward-packages"
        mkdir -p "$RUNNER_TEMP/urlward"
        tar -xf "$RUNNER_TEMP"/urlward-packages/*.tar.xz -C "$RUNNER_TEMP/urlward" --strip-components=1
    # This cannot wait for the job's end, since a job with findings fails and would save nothing.
    - if: inputs.command == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        key: ${{ steps.source.outputs.key }}
        path: ${{ runner.temp }}/urlward
    - id: scan
      shell: bash
      env:
        ARGS: ${{ inputs.args }}
        SARIF: ${{ inputs.sarif }}
        COMMAND: ${{ inputs.command }}
      run: |
        # xargs splits at blanks and honours quotes, but expands nothing.
        lines=$(xargs -r printf '%s\n' <<<"$ARGS") || { echo 'urlward: args has an open quote' >&2; exit 2; }
        mapfile -t words < <(printf '%s' "$lines")
        urlward=${COMMAND:-$RUNNER_TEMP/urlward/bin/urlward}
        [[ -n $SARIF ]] || exec "$urlward" scan --format github "${words[@]}"
        # No report is in the tree while that is scanned, since its URLs would be findings too.
        rm -f -- "$SARIF"
        status=0
        "$urlward" scan --format sarif "${words[@]}" >"$RUNNER_TEMP/urlward.sarif" || status=$?
        ((status > 1)) || install -D --mode=644 "$RUNNER_TEMP/urlward.sarif" "$SARIF"
        exit "$status"
