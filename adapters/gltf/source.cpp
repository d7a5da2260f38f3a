// Opening a file: its container, a first look at its JSON, and the files that it refers to.
#include "source.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <filesystem>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "materials.h"
#include "veld/authoring.h"

namespace veld::gltf {
namespace {

constexpr std::size_t glb_header_bytes = 20;  // With that of the first chunk.
constexpr std::size_t chunk_header_bytes = 8;

std::size_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

Result<std::string_view> json_of_glb(std::string_view bytes) {
    if (bytes.size() < glb_header_bytes) return refusal({}, "it is cut short, within its header");
    if (word_at(bytes, 4) != 2)
        return refusal({}, "expected glTF 2, but found version " + std::to_string(word_at(bytes, 4)));
    const std::size_t length = word_at(bytes, 8);
    if (length > bytes.size()) {
        return refusal({}, "it is cut short: it should have " + std::to_string(length) + " bytes, but has " +
                               std::to_string(bytes.size()));
    }
    const std::size_t json_end = glb_header_bytes + word_at(bytes, 12);
    const std::size_t data = json_end + chunk_header_bytes;
    if (json_end != length && (data > length || word_at(bytes, json_end) > length - data))
        return refusal({}, "it is damaged: a chunk runs past its end");
    return bytes.substr(glb_header_bytes, json_end - glb_header_bytes);
}

/// Refuses what tinygltf would crash on, run out of memory on, or explain badly.
class FirstLook : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, FirstLook> {
public:
    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names
    bool StartArray() { return descend(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return --depth_ >= 0; }
    bool StartObject() {
        if (in("buffers", 2)) has_uri_ = false;
        return descend();
    }
    bool EndObject(rapidjson::SizeType /*count*/) {
        if (in("buffers", 3) && !has_uri_ && ++inner_buffers_ > 1)
            return refuse("buffers", "only one buffer may have no `uri`");
        return --depth_ >= 0;
    }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        if (depth_ == 1) section_.assign(text, size);
        key_.assign(text, size);
        if (in("buffers", 3) && key_ == "uri") has_uri_ = false;
        return true;
    }
    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        if (in("buffers", 3) && key_ == "uri") has_uri_ = size > 0;
        const std::string_view name(text, size);
        if (depth_ == 3 && key_ == "uri" && !name.starts_with("data:") &&
            name.find('+') != std::string_view::npos)
            with_plus_.emplace_back(name);
        if (in("extensionsRequired", 2) && !name.starts_with("KHR_materials_") &&
            std::ranges::find(readable, name) == readable.end()) {
            return refuse(section_, "Veld does not read " + std::string(name.substr(0, 64)) +
                                        "; export the model without it");
        }
        return true;
    }
    bool Uint(unsigned number) {
        if (number == 0 && in("buffers", 3) && key_ == "byteLength") return refuse("buffers", "one is empty");
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

    [[nodiscard]] const Status& status() const { return status_; }
    /// The references to files that have a `+` in them.
    [[nodiscard]] const std::vector<std::string>& with_plus() const { return with_plus_; }

private:
    static constexpr int deepest = 64;
    static constexpr auto readable = std::to_array<std::string_view>(
        {"KHR_mesh_quantization", "KHR_texture_transform", "KHR_lights_punctual"});

    [[nodiscard]] bool in(std::string_view section, int depth) const {
        return depth_ == depth && section_ == section;
    }

    bool descend() {
        if (++depth_ > deepest) return refuse(section_, "it is nested more than 64 deep");
        return true;
    }

    bool refuse(std::string key, std::string message) {
        status_ = refusal(std::move(key), std::move(message));
        return false;
    }

    Status status_;
    std::vector<std::string> with_plus_;
    std::string section_;
    std::string key_;  ///< The latest, at any depth.
    int depth_ = 0;
    int inner_buffers_ = 0;  ///< Each would be another copy of the binary chunk.
    bool has_uri_ = false;
};

Status look_over(std::string_view json, bool binary, FirstLook& look) {
    const std::size_t first = json.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || json[first] != '{') {
        return refusal(
            {}, binary ? "it is damaged: its first chunk is not JSON"
                       : "expected a .glb or a .gltf file, but it is neither; export the model as glTF 2.0");
    }
    rapidjson::MemoryStream stream(json.data(), json.size());
    const rapidjson::ParseResult parsed = rapidjson::Reader().Parse(stream, look);
    if (!parsed.IsError() || !look.status()) return look.status();
    const auto line =
        static_cast<std::uint32_t>(std::ranges::count(json.substr(0, parsed.Offset()), '\n') + 1);
    return Error{
        ErrorCode::bad_input,
        std::string("its JSON is damaged or cut short: ") + rapidjson::GetParseError_En(parsed.Code()),
        {{}, binary ? 0 : line}};
}

/// A reference as a file's name, with `plus` for each `+`.
std::string unescaped(std::string_view uri, char plus) {
    std::string name;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char code = 0;
        if (uri[at] == '%' && at + 2 < uri.size() &&
            std::from_chars(&uri[at + 1], &uri[at + 2] + 1, code, 16).ptr == &uri[at + 2] + 1) {
            name += static_cast<char>(code);
            at += 2;
        } else {
            name += uri[at] == '+' ? plus : uri[at];
        }
    }
    return name;
}

/// The files beside a model. Only plain files are read, and only so much in all.
struct Neighbours {
    FileSource files;
    std::string folder;
    std::span<const std::string> with_plus;
    std::size_t bytes_left = most_file_bytes;
    Status status{};  ///< Why one could not be read.

    static std::string expand(const std::string& name, void* user) {
        const Neighbours& self = *static_cast<Neighbours*>(user);
        // tinygltf takes a `+` for a space, as a web form would.
        for (const std::string& uri : self.with_plus) {
            if (unescaped(uri, ' ') != name) continue;
            if (std::string path = self.folder + unescaped(uri, '+'); is_file(self.files, path)) return path;
        }
        return self.folder + name;
    }

    static bool exists(const std::string& path, void* user) {
        return is_file(static_cast<Neighbours*>(user)->files, path);
    }

    static bool read(std::vector<unsigned char>* out, std::string* /*error*/, const std::string& path,
                     void* user) {
        Neighbours& self = *static_cast<Neighbours*>(user);
        const Result<std::string> bytes = read_file(self.files, path, self.bytes_left);
        if (!bytes) {
            self.status = bytes.error();
            return false;
        }
        self.bytes_left -= bytes->size();
        out->assign(bytes->begin(), bytes->end());
        return true;
    }
};

/// Later versions of tinygltf have another callback, and take none that is null.
template <class Callbacks>
Callbacks callbacks_for(Neighbours& neighbours) {
    Callbacks callbacks{};
    callbacks.FileExists = Neighbours::exists;
    callbacks.ExpandFilePath = Neighbours::expand;
    callbacks.ReadWholeFile = Neighbours::read;
    callbacks.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                                  void*) { return false; };
    if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
        // `read` sees to the limit.
        callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
            *size = 0;
            return true;
        };
    }
    callbacks.user_data = &neighbours;
    return callbacks;
}

/// Images stay encoded until one is wanted. The bytes of one in a view are not yet known to be in bounds.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView == -1) image->image.assign(bytes, bytes + size);
    return true;
}

std::string on_one_line(std::string text) {
    text.resize(std::min<std::size_t>(text.size(), 300));
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text.erase(text.find_last_not_of(' ') + 1);
}

}  // namespace

Error refusal(std::string key, std::string message) {
    return {ErrorCode::bad_input, on_one_line(std::move(message)), {{}, 0, on_one_line(std::move(key))}};
}

bool is_file(const FileSource& files, const std::string& path) {
    if (files.read != nullptr) return static_cast<bool>(files.read(files.user, path));
    std::error_code unknown;
    return std::filesystem::is_regular_file(std::u8string(path.begin(), path.end()), unknown);
}

Status call_tinygltf(const std::function<Status()>& call) {
    try {
        return call();
    } catch (const std::exception& error) {
        return refusal({}, std::string("it is not valid glTF: ") + error.what());
    }
}

std::string key_of(std::string_view list, std::size_t index) {
    return std::string(list) + "[" + std::to_string(index) + "]";
}

Source::Source(std::string_view bytes, std::string path, std::vector<Warning>* warnings,
               const FileSource& files)
    : path_(std::move(path)), warnings_(warnings) {
    check(call_tinygltf([&] { return open(bytes, files); }));
}

Status Source::open(std::string_view bytes, const FileSource& files) {
    if (bytes.size() > most_file_bytes) return refusal({}, "expected a file of at most 512 MiB");
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    const bool binary = bytes.starts_with("glTF");
    const Result<std::string_view> json = binary ? json_of_glb(bytes) : bytes;
    if (!json) return json.error();
    FirstLook look;
    if (Status sound = look_over(*json, binary, look); !sound) return sound;

    Neighbours neighbours{files, path_.substr(0, path_.find_last_of("/\\") + 1), look.with_plus()};
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(callbacks_for<tinygltf::FsCallbacks>(neighbours));
    loader.SetImageLoader(keep_encoded, nullptr);
    std::string error;
    std::string remarks;
    const auto size = static_cast<unsigned>(bytes.size());
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const bool loaded = binary ? loader.LoadBinaryFromMemory(&file_, &error, &remarks, data, size)
                               : loader.LoadASCIIFromString(&file_, &error, &remarks,
                                                            reinterpret_cast<const char*>(data), size, {});
    if (!neighbours.status) return neighbours.status;
    if (!loaded) return refusal({}, "it is not valid glTF: " + error);
    if (!file_.asset.version.starts_with("2."))
        return refusal("asset.version", "expected glTF 2, but found version " + file_.asset.version);
    for (tinygltf::Material& material : file_.materials) fold_in_extensions(material);
    return {};
}

bool Source::check(const Status& status) const {
    if (!status && !failed()) {
        Error error = status.error();
        if (error.place.file.empty()) error.place.file = path_;
        status_ = error;
    }
    return !failed();
}

void Source::refuse(std::string key, std::string message) const {
    check(refusal(std::move(key), std::move(message)));
}

void Source::warn(std::string key, std::string message) const {
    if (warnings_ == nullptr || failed()) return;
    Warning warning{on_one_line(std::move(message)), {path_, 0, std::move(key)}};
    // A file is gone through twice when its rig is worked out.
    const auto is_same = [&](const Warning& other) { return describe(other) == describe(warning); };
    if (std::ranges::none_of(*warnings_, is_same)) warnings_->push_back(std::move(warning));
}

}  // namespace veld::gltf
