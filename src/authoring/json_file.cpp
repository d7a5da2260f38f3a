// Reading and editing a JSON file by path. Each edit is a patch, after which the file is parsed again.
#include <algorithm>
#include <cmath>
#include <limits>

#include "authoring/json.h"
#include "authoring/json_style.h"
#include "document/patch.h"
#include "veld/editing.h"

namespace veld {

struct JsonValue::Found {
    std::shared_ptr<const Document> document;
    Value value;

    [[nodiscard]] JsonValue beside(Value other) const {
        JsonValue result;
        if (other.kind() != ValueKind::absent)
            result.found_ = std::make_shared<Found>(Found{document, other});
        return result;
    }
};

namespace {

Value child_of(Value container, const JsonPath::Step& step) {
    if (const auto* key = std::get_if<std::string>(&step)) return container.member(*key);
    const auto* index = std::get_if<std::size_t>(&step);
    const std::vector<Value> items = container.children();
    const bool there = container.kind() == ValueKind::list && index != nullptr && *index < items.size();
    return there ? items[*index] : Value();
}

Value descend(Value value, const JsonPath& path) {
    for (const JsonPath::Step& step : path.steps()) value = child_of(value, step);
    return value;
}

double number_in(Value value, double fallback) {
    constexpr double most = std::numeric_limits<double>::max();
    std::vector<Warning> unheard;
    return Reader(unheard).number(value, {-most, most}, fallback);
}

bool same_scalar(Value a, Value b) {
    if (a.kind() != b.kind() || is_container(a)) return false;
    if (a.text() == b.text()) return true;
    // A seed can have more digits than a double holds.
    return a.kind() == ValueKind::number && number_in(a, 0) == number_in(b, 1) &&
           std::abs(number_in(a, 0)) < 0x1p53;
}

Result<Document> parse_new(std::string_view json, const std::string& file, const JsonPath& path) {
    Result<Document> value = Document::parse(json, {});
    if (value) return value;
    return Error{
        ErrorCode::bad_input, "in the new value, " + value.error().message, {file, 0, path.written()}};
}

/// Whether what stands in `container` beside `neighbour` has lines of its own.
bool has_own_line(const Document& document, Value container, Value neighbour) {
    const TextLayout layout(document);
    return std::ranges::any_of(layout.slots(container), [&](const TextSlot& slot) {
        return slot.end == neighbour.end() && layout.starts_line(slot.begin);
    });
}

/// Where the two have the same shape, only the scalars that differ are written.
void overwrite(Patch& patch, const Document& document, const JsonPath& path, const Document& fresh) {
    const Value old = descend(document.root(), path);
    std::vector<std::pair<Value, Value>> pairs{{old, fresh.root()}};
    std::vector<std::pair<Value, Value>> scalars;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const auto [was, now] = pairs[i];
        if (!is_container(was) && !is_container(now)) {
            if (!same_scalar(was, now)) scalars.emplace_back(was, now);
            continue;
        }
        const std::vector<Value> before = was.children();
        const std::vector<Value> after = now.children();
        if (was.kind() != now.kind() || !std::ranges::equal(before, after, {}, &Value::key, &Value::key)) {
            const bool lines =
                path.steps().empty() || has_own_line(document, descend(document.root(), path.parent()), old);
            return patch.replace(old, JsonStyle(document, old).spell(fresh, lines));
        }
        for (std::size_t child = 0; child < before.size(); ++child)
            pairs.emplace_back(before[child], after[child]);
    }
    for (const auto& [was, now] : scalars) patch.replace(was, on_one_line(now));
}

/// `label` is the key and the colon of a member.
std::string with_entry(const Document& document, const JsonPath& path, std::size_t index,
                       const std::string& label, const Document& fresh) {
    const Value container = descend(document.root(), path);
    const std::vector<Value> children = container.children();
    const Value neighbour = children.empty() ? Value() : children[index == 0 ? 0 : index - 1];
    bool lines = false;
    if (!children.empty()) {
        lines = has_own_line(document, container, neighbour);
    } else if (!label.empty() || fresh.root().kind() == ValueKind::object) {
        lines = path.steps().empty() ||
                has_own_line(document, descend(document.root(), path.parent()), container);
    }
    Patch patch(document);
    patch.insert(container, index, label + JsonStyle(document, neighbour).spell(fresh, lines), lines);
    return patch.bytes();
}

}  // namespace

JsonKind JsonValue::kind() const {
    static_assert(static_cast<int>(JsonKind::object) == static_cast<int>(ValueKind::object));
    return found_ ? static_cast<JsonKind>(found_->value.kind()) : JsonKind::absent;
}

JsonValue JsonValue::operator[](std::string_view key) const {
    return found_ ? found_->beside(found_->value.member(key)) : JsonValue();
}

JsonValue JsonValue::operator[](std::size_t index) const {
    return found_ ? found_->beside(child_of(found_->value, index)) : JsonValue();
}

JsonValue JsonValue::at(const JsonPath& path) const {
    return found_ ? found_->beside(descend(found_->value, path)) : JsonValue();
}

std::vector<JsonValue> JsonValue::children() const {
    std::vector<JsonValue> all;
    if (!found_) return all;
    for (const Value child : found_->value.children()) all.push_back(found_->beside(child));
    return all;
}

std::string JsonValue::key() const {
    return found_ ? std::string(found_->value.key()) : "";
}

std::string JsonValue::text() const {
    return *this ? std::string(found_->value.text()) : "";
}

double JsonValue::number(double fallback) const {
    return found_ ? number_in(found_->value, fallback) : fallback;
}

bool JsonValue::flag(bool fallback) const {
    std::vector<Warning> unheard;
    return found_ ? Reader(unheard).flag(found_->value, fallback) : fallback;
}

std::string JsonValue::json() const {
    return found_ ? on_one_line(found_->value) : "";
}

Result<JsonFile> JsonFile::parse(std::string_view bytes, const std::string& name) {
    JsonFile file;
    file.name_ = name;
    if (const Status read = file.become(bytes); !read) return read.error();
    return file;
}

Status JsonFile::become(std::string_view bytes) {
    Result<Document> parsed = Document::parse(bytes, name_);
    if (!parsed) return parsed.error();
    const auto document = std::make_shared<const Document>(*std::move(parsed));
    root_ = JsonValue::Found{document, {}}.beside(document->root());
    return {};
}

std::string JsonFile::bytes() const {
    return encode_text(root_.found_->document->source());
}

Status JsonFile::set(const JsonPath& path, std::string_view json) {
    const JsonSetting setting{path, std::string(json)};
    return set({&setting, 1});
}

Status JsonFile::set(std::span<const JsonSetting> settings) {
    const Document& document = *root_.found_->document;
    Patch patch(document);
    std::vector<const JsonSetting*> missing;
    for (const JsonSetting& setting : settings) {
        const auto holds_it = [&](const JsonSetting& other) {
            return &other != &setting && setting.path.within(other.path);
        };
        if (std::ranges::any_of(settings, holds_it)) {
            return Error{ErrorCode::bad_input,
                         "expected each value to be set once",
                         {name_, 0, setting.path.written()}};
        }
        const Result<Document> fresh = parse_new(setting.json, name_, setting.path);
        if (!fresh) return fresh.error();
        if (descend(document.root(), setting.path).kind() == ValueKind::absent) {
            missing.push_back(&setting);
        } else {
            overwrite(patch, document, setting.path, *fresh);
        }
    }
    JsonFile edited = *this;
    Status status = missing.size() < settings.size() ? edited.become(patch.bytes()) : Status();
    for (const JsonSetting* setting : missing) {
        if (status) status = edited.add(setting->path, setting->json);
    }
    if (status) *this = edited;
    return status;
}

Status JsonFile::add(const JsonPath& path, std::string json) {
    const Document& document = *root_.found_->document;
    for (std::size_t depth = path.steps().size(); depth-- > 0;) {
        const auto* key = std::get_if<std::string>(&path.steps()[depth]);
        const JsonPath owner = path.part(0, depth);
        const Value object = descend(document.root(), owner);
        if (key == nullptr || (object && object.kind() != ValueKind::object)) {
            return Error{ErrorCode::bad_input,
                         key == nullptr ? "there is no such item" : "expected an object around this key",
                         {name_, object.place().line, path.part(0, depth + 1).written()}};
        }
        const std::string label = json_text(*key) + (TextLayout(document).tight() ? ":" : ": ");
        if (!object) json.insert(0, "{\n" + label).append("\n}");
        if (object.kind() == ValueKind::absent) continue;
        const Result<Document> fresh = parse_new(json, name_, path);
        if (!fresh) return fresh.error();
        if (object) return become(with_entry(document, owner, object.children().size(), label, *fresh));
        Patch patch(document);
        overwrite(patch, document, owner, *fresh);
        return become(patch.bytes());
    }
    return {};
}

Result<JsonValue> JsonFile::list_at(const JsonPath& path) const {
    const JsonValue list = at(path);
    if (list.kind() == JsonKind::list) return list;
    const std::uint32_t line = list ? list.found_->value.place().line : 0;
    return Error{ErrorCode::bad_input, "expected a list", {name_, line, path.written()}};
}

Status JsonFile::insert(const JsonPath& list, std::size_t index, std::string_view json) {
    const Result<Document> fresh = parse_new(json, name_, list);
    if (!fresh) return fresh.error();
    if (!at(list)) return set(list, "[" + on_one_line(fresh->root()) + "]");
    const Result<JsonValue> items = list_at(list);
    if (!items) return items.error();
    index = std::min(index, items->found_->value.children().size());
    return become(with_entry(*root_.found_->document, list, index, "", *fresh));
}

Status JsonFile::remove(const JsonPath& path) {
    if (path.steps().empty()) return Error{ErrorCode::bad_input, "the root cannot be removed", {name_}};
    const Document& document = *root_.found_->document;
    const Value value = descend(document.root(), path);
    if (value.kind() == ValueKind::absent) return {};
    const Value container = descend(document.root(), path.parent());
    const std::vector<Value> children = container.children();
    Patch patch(document);
    patch.remove(container,
                 static_cast<std::size_t>(std::ranges::find(children, value.begin(), &Value::begin) -
                                          children.begin()));
    return become(patch.bytes());
}

Status JsonFile::move(const JsonPath& list, std::size_t from, std::size_t to) {
    const Result<JsonValue> items = list_at(list);
    if (!items) return items.error();
    if (const std::size_t last = std::max(from, to); !(*items)[last].found_)
        return Error{ErrorCode::bad_input, "there is no such item", {name_, 0, (list / last).written()}};
    Patch patch(*root_.found_->document);
    patch.move(items->found_->value, from, to);
    return become(patch.bytes());
}

std::string to_json(std::string_view text) {
    return json_text(text);
}

std::string to_json(double number) {
    return spelled(number == 0 ? 0.0 : number);
}

}  // namespace veld
