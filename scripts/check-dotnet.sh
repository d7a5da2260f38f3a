#!/usr/bin/env bash
# Uses the NuGet and Unity packages in dist/ from empty projects outside the checkout. Run ./test.sh and
# scripts/package.sh first. With `benchmark` it times the reading of 10,000 animals instead.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

require_dotnet
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export NUGET_PACKAGES=$work/packages

# Makes a project of this name from these files, with the package added from its file.
new_project() {
    quietly dotnet new console --no-restore --output "$work/$1"
    rm "$work/$1/Program.cs"
    cp "${@:2}" "$work/$1"
    quietly dotnet add "$work/$1" package Veld --version "$version" --source "$root/dist"
}

run_project() {
    dotnet run --no-restore --configuration Release --project "$work/$1" "${@:2}"
}

if [[ ${1:-} == benchmark ]]; then
    new_project bench bindings/csharp/bench/Reading.cs
    native=$NUGET_PACKAGES/veld/$version/runtimes/linux-x64/native
    cc -O2 -shared -fPIC -Iinclude bindings/csharp/bench/read.c -L"$native" -lveld -o "$work/libread.so"
    LD_LIBRARY_PATH=$work run_project bench
    exit
fi

cat >"$work/Hash.cs" <<'CS'
static class Hash {
    static void Main(string[] arguments) {
        var world = new Veld.World(Veld.Map.Load(arguments[0]));
        for (int tick = 0; tick < 1800; ++tick) world.Step();
        System.Console.WriteLine(world.Hash().ToString("x16"));
    }
}
CS
quietly build/bin/veld run data/maps/savanna.json --seconds 60 --no-report --out "$work/out"
expect_hash() {
    grep -q "\"hash\": \"$2\"" "$work/out/summary.json" || { echo "$1 gave the hash $2, and the command line another." >&2 && exit 1; }
    echo "$1 gives the command line's hash."
}

new_project hash "$work/Hash.cs"
expect_hash "The NuGet package" "$(run_project hash data/maps/savanna.json)"

new_project example examples/dotnet/Program.cs
[[ $(run_project example) == *"flee, animal "*"animal 6 at "* ]] || { echo "The example's herd did not run." >&2 && exit 1; }

# They are written for C# 6.
new_project tests bindings/csharp/tests/*Tests.cs
sed -i '/<Nullable>/d; /<ImplicitUsings>/d' "$work/tests/tests.csproj"
quietly run_project tests
echo "The example and the binding's tests pass on .NET."

# Unity cannot be run here, but its scripts run on Mono, as these do.
tar -xzf dist/veld-unity.tgz -C "$work"
while read -r file; do
    [[ -f $file.meta ]] || { echo "$file has no .meta file." >&2 && exit 1; }
done < <(find "$work/package" -mindepth 1 ! -name '*.meta')
mcs -warnaserror -out:"$work/Hash.exe" "$work/Hash.cs" "$work"/package/Runtime/*.cs
expect_hash "The Unity package, under Mono," "$(LD_LIBRARY_PATH=$work/package/Plugins/linux-x64 mono "$work/Hash.exe" data/maps/savanna.json)"
