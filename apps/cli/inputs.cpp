// Comparing what a command will write with what it reads.
#include "cli/inputs.h"

namespace veld::cli {

std::filesystem::path native_path(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path resolved_path(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    if (error) return path;
    // A part at a time, since `..` may lead out of a folder that is yet to be made, and on through a link.
    std::filesystem::path resolved = whole.root_path();
    for (const std::filesystem::path& part : whole.relative_path()) {
        resolved = (resolved / part).lexically_normal();
        if (std::filesystem::path real = std::filesystem::canonical(resolved, error); !error)
            resolved = std::move(real);
    }
    return resolved;
}

void Inputs::add_models_of(std::span<const Species> species) {
    for (const Species& each : species) {
        const Look& look = each.look;
        if (look.model.empty()) continue;
        named_.push_back(look.model);
        named_.push_back(look.rig_map.empty()
                             ? utf8_of(native_path(look.model).replace_extension(".rig.json"))
                             : look.rig_map);
    }
}

Status Inputs::check_output(const std::filesystem::path& output, const std::string& may_replace) const {
    const std::string target = utf8_of(resolved_path(output));
    if (!may_replace.empty() && is_same_file(target, may_replace)) return {};
    for (const std::vector<std::string>* inputs : {&read_.paths(), &named_}) {
        for (const std::string& input : *inputs) {
            if (!is_same_file(target, input)) continue;
            return Error{
                ErrorCode::file,
                "writing " + utf8_of(output) +
                    " would replace this file, which is one of the command's inputs; write somewhere else",
                {input}};
        }
    }
    return {};
}

}  // namespace veld::cli
