#include "support/folder.h"

#include <algorithm>
#include <fstream>
#include <random>

#include "support/scene.h"
#include "veld/authoring.h"

namespace veld::test {

namespace fs = std::filesystem;

Folder::Folder() {
    do {
        root_ = fs::temp_directory_path() / ("veld-test-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(root_));
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

void Folder::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((root_ / name).parent_path());
    std::ofstream(root_ / name, std::ios::binary) << bytes;
}

std::string Folder::read(const std::string& name) const {
    return must(read_file(path(name)));
}

std::vector<std::string> Folder::names(const std::string& folder) const {
    std::vector<std::string> found;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(root_ / folder, ignored))
        found.push_back(entry.path().filename().string());
    std::ranges::sort(found);
    return found;
}

}  // namespace veld::test
