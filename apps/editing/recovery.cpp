// The recovery file is a run of fields, each its length on a line and then its bytes, since a map may be
// UTF-16.
#include "editing/recovery.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <random>
#include <utility>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include "editing/paths.h"
#include "veld/authoring.h"

namespace veld::editing {
namespace {

constexpr std::string_view recovery_mark = "Veld recovery 1";
constexpr std::string_view recovery_extension = ".recovery";
/// The mark, the title, the path and the home. Each file then has its path, its work and its saved bytes.
constexpr std::size_t leading_fields = 4;

std::filesystem::path lock_of(const std::string& file) {
    return native_path(file + ".lock");
}

/// A descriptor, or -1 if someone else holds the lock.
int take_lock(const std::string& file) {
#ifdef _WIN32
    return _wsopen(lock_of(file).c_str(), _O_CREAT | _O_RDWR | _O_NOINHERIT, _SH_DENYRW,
                   _S_IREAD | _S_IWRITE);
#else
    const int descriptor = open(lock_of(file).c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    close(descriptor);
    return -1;
#endif
}

void drop_lock(const std::string& file, int descriptor) {
    if (descriptor < 0) return;
    close(descriptor);
    std::error_code ignored;
    std::filesystem::remove(lock_of(file), ignored);
}

std::string packed(const MapDocument& document) {
    Unsaved unsaved = document.unsaved();
    std::string bytes;
    const auto add = [&](std::initializer_list<std::string_view> fields) {
        for (const std::string_view field : fields)
            bytes.append(std::to_string(field.size())).append("\n").append(field).append("\n");
    };
    add({recovery_mark, document.title(), unsaved.path, unsaved.work.home});
    for (const auto& [path, work] : unsaved.work.files) add({path, work, unsaved.saved.files[path]});
    return bytes;
}

std::optional<RecoverableWork> unpacked(std::string_view bytes) {
    std::vector<std::string> fields;
    while (!bytes.empty()) {
        std::size_t size = 0;
        const auto [end, error] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), size);
        const auto start = static_cast<std::size_t>(end - bytes.data()) + 1;
        if (error != std::errc() || start > bytes.size() || size >= bytes.size() - start) return std::nullopt;
        fields.emplace_back(bytes.substr(start, size));
        bytes.remove_prefix(start + size + 1);
    }
    if (fields.size() <= leading_fields || fields[0] != recovery_mark ||
        (fields.size() - leading_fields) % 3 != 0)
        return std::nullopt;
    RecoverableWork leftover{{}, fields[1], 0, {fields[2], {fields[3], {}}, {fields[3], {}}}};
    for (std::size_t i = leading_fields; i < fields.size(); i += 3) {
        leftover.unsaved.work.files[fields[i]] = fields[i + 1];
        leftover.unsaved.saved.files[fields[i]] = fields[i + 2];
    }
    return leftover;
}

}  // namespace

Recovery::Recovery(std::string folder)
    : folder_(std::move(folder)),
      file_(folder_ + "/" + std::to_string(std::chrono::system_clock::now().time_since_epoch().count()) +
            "-" + std::to_string(std::random_device()()) + std::string(recovery_extension)) {}

Recovery::~Recovery() {
    drop_lock(file_, lock_);
}

Status Recovery::keep(const MapDocument& document) {
    if (!document.modified()) discard();
    if (!document.modified() || document.in_gesture() || revision_ == document.revision()) return {};
    revision_ = document.revision();
    if (lock_ < 0) lock_ = take_lock(file_);
    return write_file(file_, packed(document));
}

void Recovery::discard() {
    if (std::exchange(revision_, 0) == 0) return;
    std::error_code ignored;
    std::filesystem::remove(native_path(file_), ignored);
    drop_lock(file_, std::exchange(lock_, -1));
}

std::vector<RecoverableWork> Recovery::leftovers() const {
    std::vector<RecoverableWork> all;
    for (const std::string& file : files_in(folder_)) {
        const int lock = file.ends_with(recovery_extension) ? take_lock(file) : -1;
        if (lock < 0) continue;
        drop_lock(file, lock);
        const Result<std::string> bytes = read_file(file, SIZE_MAX);
        std::optional<RecoverableWork> leftover = unpacked(bytes ? *bytes : "");
        if (!leftover) continue;
        std::error_code error;
        const auto written = std::filesystem::last_write_time(native_path(file), error);
        const auto now = std::filesystem::file_time_type::clock::now();
        leftover->file = file;
        leftover->seconds_ago =
            error ? 0 : std::chrono::duration_cast<std::chrono::seconds>(now - written).count();
        all.push_back(*std::move(leftover));
    }
    std::ranges::stable_sort(all, {}, &RecoverableWork::seconds_ago);
    return all;
}

void Recovery::dismiss(const RecoverableWork& leftover) {
    std::error_code ignored;
    std::filesystem::remove(native_path(leftover.file), ignored);
}

}  // namespace veld::editing
