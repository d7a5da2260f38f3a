// libFuzzer's entry points. VELD_FUZZ_TARGET names the target, and VELD_FUZZ_SEEDS a folder for its seeds.
#include <cstdlib>

#include "fuzz/targets.h"
#include "support/scene.h"
#include "veld/authoring.h"

namespace {

const veld::fuzz::Target& target() {
    static const char* const name = std::getenv("VELD_FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe)
    static const veld::fuzz::Target& chosen = veld::fuzz::target_named(name != nullptr ? name : "");
    return chosen;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" {

std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    const char* folder = std::getenv("VELD_FUZZ_SEEDS");  // NOLINT(concurrency-mt-unsafe)
    if (folder == nullptr) return 0;
    int number = 0;
    for (const std::string& seed : target().seeds())
        veld::test::must(veld::write_file(folder + ("/seed-" + std::to_string(++number)), seed));
    return 0;
}

int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    target().take({bytes, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    veld::fuzz::GridRandom dice(seed);
    if (dice() % 5 == 0) return LLVMFuzzerMutate(bytes, size, room);
    const std::string changed = target().mutate({bytes, size}, dice);
    return changed.size() <= room ? changed.copy(bytes, room) : LLVMFuzzerMutate(bytes, size, room);
}
}
// NOLINTEND(readability-identifier-naming)
