// Reading files through Godot, so that `res://` works, in an exported game too.
#include <mutex>
#include <set>

#include "methods.h"

namespace veld::godot {
namespace {

struct ReadLog {
    std::mutex mutex;
    std::set<std::string> paths;
};

ReadLog& read_log() {
    static ReadLog log;
    return log;
}

VeldBool read_through_godot(void* /*user*/, const char* path, VeldFileContents* contents) {
    thread_local std::string bytes;
    const Variant classes = Variant::object(engine().global_get_singleton(Name("ClassDB").get()));
    const Variant name = Variant::text(path).call(Name("simplify_path"));
    const auto ask = [&](const char* method) {
        return classes.call(Name("class_call_static"), Variant::text("FileAccess"), Variant::text(method),
                            name);
    };
    if (!ask("file_exists").as<bool>()) return 0;
    bytes = ask("get_file_as_bytes").as_bytes();
    *contents = {bytes.data(), bytes.size()};
    const std::scoped_lock lock(read_log().mutex);
    read_log().paths.insert(name.as_text());
    return 1;
}

Variant take_files_read(Instance* /*self*/, Arguments /*none*/) {
    const std::scoped_lock lock(read_log().mutex);
    Variant list = Variant::empty(GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY);
    for (const std::string& path : std::exchange(read_log().paths, {}))
        list.call(Name("append"), Variant::text(path));
    return list;
}

}  // namespace

VeldFileSource godot_files() {
    return {sizeof(VeldFileSource), nullptr, read_through_godot, nullptr};
}

void add_file_methods(std::vector<Method>& methods) {
    methods.push_back(
        {"Veld",
         "take_files_read",
         "Every file that Veld has read since this was last called. An export needs them as they are.",
         true,
         {},
         {"", GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY},
         take_files_read});
}

}  // namespace veld::godot
