// Reading and writing whole files on the disk. A build with VELD_NO_DISK, for a browser, has none.
#include "document/files.h"

#ifndef VELD_NO_DISK
#include <array>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "veld/safe_writing.h"
#endif

namespace veld {

#ifdef VELD_NO_DISK

Result<std::string> read_file(const std::string& path, std::size_t /*most_bytes*/) {
    return unreadable(path, "there is no disk here; give the map its files");
}

Status write_file(const std::string& path, std::string_view /*bytes*/) {
    return Error{ErrorCode::file, "cannot write it: there is no disk here", {path}};
}

std::string absolute_path(const std::string& path) {
    return path;
}

#else

Result<std::string> read_file(const std::string& path, std::size_t most_bytes) {
    const auto failure = [&](const std::string& why) { return unreadable(path, why); };
    const std::filesystem::path native(std::u8string(path.begin(), path.end()));
    std::error_code unsized;
    if (std::filesystem::is_directory(native, unsized)) return failure("expected a file, but it is a folder");
    std::ifstream stream(native, std::ios::binary);
    if (!stream) return failure(std::generic_category().message(errno));
    FileReadLog::note(path);

    std::string bytes;
    // A pipe has no size, and a file may grow.
    if (const std::uintmax_t size = std::filesystem::file_size(native, unsized); !unsized) {
        if (size > most_bytes) return too_large(path, most_bytes);
        bytes.reserve(static_cast<std::size_t>(size));
    }
    std::array<char, 1U << 14U> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (bytes.size() + count > most_bytes) return too_large(path, most_bytes);
        bytes.append(block.data(), count);
    }
    if (stream.bad()) return failure(std::generic_category().message(errno));
    return bytes;
}

Status write_file(const std::string& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::path native(std::u8string(path.begin(), path.end()));
    // Through a link to the file that it leads to, so that the link stays one.
    if (fs::is_symlink(native, error) && fs::exists(native, error)) native = fs::canonical(native, error);
    const fs::file_status existing = fs::status(native, error);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        return Error{ErrorCode::file, "cannot write it: something other than a file is there", {path}};
    }
    // Renaming would get past it, and version control uses it for a file that is not checked out.
    constexpr fs::perms writable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (fs::exists(existing) && (existing.permissions() & writable) == fs::perms::none)
        return Error{ErrorCode::file, "cannot write it: the file is read-only", {path}};
    fs::path temporary = native;
    temporary += ".part" + std::to_string(std::chrono::steady_clock::now().time_since_epoch().count());

    std::ofstream stream(temporary, std::ios::binary);
    if (stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()))) stream.close();
    error = stream ? std::error_code() : std::error_code(errno == 0 ? EIO : errno, std::generic_category());
    std::error_code ignored;
    if (!error && fs::exists(existing)) fs::permissions(temporary, existing.permissions(), ignored);
    const auto utf8 = [](const fs::path& file) {
        const std::u8string text = file.u8string();
        return std::string(text.begin(), text.end());
    };
    const Status status = error ? Error{ErrorCode::file, "cannot write it: " + error.message()}
                                : replace_files(std::array{FileReplacement{utf8(temporary), utf8(native)}});
    if (status) return {};
    stream.close();
    fs::remove(temporary, ignored);
    return Error{ErrorCode::file, status.error().message, {path}};
}

std::string absolute_path(const std::string& path) {
    std::error_code error;
    const std::u8string text =
        std::filesystem::absolute(std::u8string(path.begin(), path.end()), error).generic_u8string();
    return error ? path : std::string(text.begin(), text.end());
}

#endif

}  // namespace veld
