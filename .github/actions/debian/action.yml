name: Prepare Debian
description: What a bare Debian needs before `make` can set the rest up.
runs:
  using: composite
  steps:
    - shell: bash
      run: >-
        apt-get update && apt-get install --yes --no-install-recommends
        build-essential bzip2 ca-certificates cmake curl git openscad python3-dev python3-venv xz-utils
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
        micromamba-binary-path: /usr/local/bin/micromamba
