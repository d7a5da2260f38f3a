// A scratch folder that lasts as long as a test.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace veld::test {

class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    [[nodiscard]] std::string path(const std::string& name = {}) const { return (root_ / name).string(); }
    /// Makes any folders on the way.
    void write(const std::string& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    /// What lies in one of its folders, sorted. Nothing, if that is not there.
    [[nodiscard]] std::vector<std::string> names(const std::string& folder = {}) const;

private:
    std::filesystem::path root_;
};

}  // namespace veld::test
