#!/usr/bin/env bash
# Runs the tests under AddressSanitizer and UBSan, and those with threads under ThreadSanitizer.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

require "${build_packages[@]}" "${test_packages[@]}"

cmake --preset sanitize --log-level=WARNING -DVELD_RENDER=ON -DVELD_TEST_FILES= >/dev/null
cmake --build build-sanitize --target veld_tests --parallel "$(cores)" -- --quiet
shards=$(cores)
seq 0 $((shards - 1)) | xargs -P "$shards" -I {} \
    env GTEST_TOTAL_SHARDS="$shards" GTEST_SHARD_INDEX={} build-sanitize/bin/veld_tests --gtest_brief=1

cmake --preset threads --log-level=WARNING >/dev/null
cmake --build build-threads --target veld_thread_tests --parallel "$(cores)" -- --quiet
# g++ 12's ThreadSanitizer cannot cope with the widest address randomisation of newer kernels.
setarch --addr-no-randomize build-threads/bin/veld_thread_tests --gtest_brief=1
echo "The sanitizers found nothing."
