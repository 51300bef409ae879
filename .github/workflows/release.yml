name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  test:
    uses: ./.github/workflows/test.yml
  install:
    uses: ./.github/workflows/install.yml
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/debian
      - run: make release site TAG="$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site
  publish:
    needs: [test, install, build]
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: write
      id-token: write
      pages: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./* --notes "CHANGELOG.md says what has changed."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
