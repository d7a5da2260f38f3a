# shellcheck shell=bash
# Builds the npm package and the playground. Source it from the root of the checkout.
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

# Lays the package out in build-packages/npm.
build_npm_package() {
    local work=build-packages/npm
    require_node_modules
    build_wasm veld_js_core veld_js_full
    rm -rf "$work"
    mkdir -p "$work/maps"
    cp -R bindings/js/{src,package.json,README.md} LICENSE build-wasm/licenses "$work"
    rm "$work"/src/generated/*_exports.txt
    install -m 644 -t "$work/src/wasm" build-wasm/js/{core,full}.{js,wasm}
    cp data/maps/*.json "$work/maps"
    npm pkg set --prefix "$work" "version=$version"
    # The rest has its types written out.
    quietly npx tsc -p bindings/js/tsconfig.json --noEmit false --declaration --emitDeclarationOnly --outDir build-packages/types
    cp build-packages/types/src/three/{index,ground}.d.ts "$work/src/three"
}

# Leaves a static site in dist/playground.
build_playground() {
    build_npm_package
    quietly npx vite build bindings/js/playground
}
