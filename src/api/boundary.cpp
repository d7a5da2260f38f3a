// Errors, checks of arguments, and the calls that belong to no object.
#include "boundary.h"

#include <new>
#include <stdexcept>

#include "objects.h"
#include "veld/authoring.h"

namespace veld::api {
namespace {

/// No element of any array is smaller than a handle.
constexpr std::uint32_t least_stride = sizeof(VeldAnimalHandle);

/// Bytes. A save of a large world is far larger than any map.
constexpr std::size_t largest_file = INT32_MAX;

static_assert(constant(ErrorCode::mismatch) + 1 == VELD_STATUS_MISMATCH);

struct Refusal : std::runtime_error {
    explicit Refusal(const Error& error) : runtime_error(describe(error)), status(constant(error.code) + 1) {}

    VeldStatus status;
};

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

VeldStatus report(VeldError* error, VeldStatus status, std::string_view message) {
    if (error == nullptr) return status;
    std::size_t length = std::min(message.size(), sizeof error->message - 1);
    while (length > 0 && length < message.size() && continues_a_character(message[length])) --length;
    error->status = status;
    error->message[message.copy(error->message, length)] = '\0';
    return status;
}

}  // namespace

void refuse(const char* key, const std::string& expected) {
    throw Refusal({ErrorCode::bad_input, "expected " + expected, {{}, 0, key}});
}

void must(const Status& status) {
    if (!status) throw Refusal(status.error());
}

VeldStatus report_exception(VeldError* error) noexcept {
    try {
        throw;
    } catch (const Refusal& refusal) {
        return report(error, refusal.status, refusal.what());
    } catch (const std::bad_alloc&) {
        return report(error, VELD_STATUS_OUT_OF_MEMORY, "there is no more memory");
    } catch (const std::length_error&) {
        return report(error, VELD_STATUS_OUT_OF_MEMORY, "an array is too long to fit in memory");
    } catch (const std::exception& exception) {
        return report(error, VELD_STATUS_EXCEPTION, exception.what());
    } catch (...) {
        return report(error, VELD_STATUS_EXCEPTION, "a callback threw an exception");
    }
}

void check_pointer(const void* pointer, const char* key) {
    if (pointer == nullptr) refuse(key, "a pointer, but found null");
}

void check_choice(std::int32_t value, std::int32_t last, const char* key) {
    if (value >= 0 && value <= last) return;
    refuse(key, "a constant from 0 to " + std::to_string(last) + ", but found " + std::to_string(value));
}

void check_index(std::uint32_t index, std::size_t count, const char* key) {
    if (index < count) return;
    refuse(key, "an index below " + std::to_string(count) + ", but found " + std::to_string(index));
}

void check_array(const void* array, std::uint32_t stride, std::uint32_t length, const char* key) {
    if (length == 0) return;
    check_pointer(array, key);
    if (stride < least_stride) refuse(key, "the sizeof its struct, but found " + std::to_string(stride));
}

std::uint32_t checked_size(const void* settings, std::size_t most, const char* key) {
    std::uint32_t size = 0;
    check_pointer(settings, key);
    std::memcpy(&size, settings, sizeof size);
    if (size == 0 || size % sizeof size != 0) {
        refuse(key, "the size that its defaults function sets, but found " + std::to_string(size));
    }
    if (size <= most) return size;
    throw Refusal({ErrorCode::too_new,
                   "expected a size of at most " + std::to_string(most) + ", but found " +
                       std::to_string(size) +
                       ": it is from a later veld.h, or its defaults function was not called",
                   {{}, 0, key}});
}

std::string_view required_text(const char* text, const char* key) {
    check_pointer(text, key);
    return text;
}

std::string_view optional_text(const char* text) {
    return text == nullptr ? "" : text;
}

std::string_view bytes_at(const void* data, std::size_t length, const char* key) {
    if (length == 0) return "";
    check_pointer(data, key);
    return {static_cast<const char*>(data), length};
}

std::vector<std::string> read_words(const char* const* words, std::uint32_t count, const char* key) {
    if (count > 0 && words == nullptr) refuse(key, "a pointer, but found null");
    std::vector<std::string> read(count);
    for (std::uint32_t i = 0; i < count; ++i) read[i] = required_text(words[i], key);
    return read;
}

VeldText text_of(std::string_view text) {
    return {text.empty() ? "" : text.data(), static_cast<std::uint32_t>(text.size())};
}

std::string lines_of(const std::vector<Warning>& warnings) {
    std::string lines;
    for (const Warning& warning : warnings) lines += describe(warning) + '\n';
    return lines;
}

}  // namespace veld::api

using namespace veld::api;

const char* veld_version() {
    return VELD_VERSION_TEXT;
}

const char* veld_bytes_data(const VeldBytes* bytes) {
    return bytes == nullptr ? "" : bytes->bytes.c_str();
}

size_t veld_bytes_length(const VeldBytes* bytes) {
    return bytes == nullptr ? 0 : bytes->bytes.size();
}

void veld_bytes_destroy(VeldBytes* bytes) {
    delete bytes;
}

VeldStatus veld_read_file(const char* path, VeldBytes** bytes, VeldError* error) {
    return guard(error, [&] {
        VeldBytes*& result = output(bytes, "bytes");
        result = new VeldBytes{must(veld::read_file(std::string(required_text(path, "path")), largest_file))};
    });
}

VeldStatus veld_write_file(const char* path, const void* data, size_t length, VeldError* error) {
    return guard(error, [&] {
        must(veld::write_file(std::string(required_text(path, "path")), bytes_at(data, length, "data")));
    });
}
