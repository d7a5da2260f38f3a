// Writes numbers into a map's text by their paths, so that the usual reader checks them.
#include "veld/overrides.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "document/files.h"
#include "map/sections.h"
#include "species/species_file.h"
#include "veld/editing.h"
#include "veld/text.h"

namespace veld {
namespace {

/// One part of a path.
struct PathStep {
    std::string key{};
    std::optional<std::size_t> index{};  ///< Set for an item of a list.
};

Error override_error(const NumberOverride& change, std::string message) {
    return {ErrorCode::bad_input, std::move(message), {{}, 0, change.key}};
}

/// Nothing if it is not a path. `a[0]` and `a.0` are the same.
std::vector<PathStep> steps_of_path(std::string_view path) {
    std::vector<PathStep> steps;
    const JsonPath parsed(path);
    for (const JsonPath::Step& step : parsed.steps()) {
        const auto* index = std::get_if<std::size_t>(&step);
        const std::string key = index != nullptr ? std::to_string(*index) : std::get<std::string>(step);
        const auto is_stray = [](unsigned char letter) {
            return letter < ' ' ||
                   std::string_view("\"\\[]").find(static_cast<char>(letter)) != std::string_view::npos;
        };
        if (key.empty() || key.starts_with('.') || std::ranges::any_of(key, is_stray)) return {};
        steps.push_back({key, parse_number<std::size_t>(key)});
    }
    if (path.ends_with('.')) return {};
    return steps.size() < max_nesting ? steps : std::vector<PathStep>();
}

std::string source_of(const Document& document, Value value) {
    return document.source().text.substr(value.begin(), value.end() - value.begin());
}

std::string with_replaced(const Document& document, Value value, const std::string& json) {
    return std::string(document.source().text).replace(value.begin(), value.end() - value.begin(), json);
}

std::string with_member(const Document& document, Value object, const std::string& key,
                        const std::string& json) {
    if (const Value old = object.member(key); old.kind() != ValueKind::absent)
        return with_replaced(document, old, json);
    const std::string member = '"' + key + "\": " + json + (object.children().empty() ? "" : ",");
    return std::string(document.source().text).insert(object.begin() + 1, member);
}

/// The text of a species that a map keeps in a file beside it.
Result<std::string> species_file_text(const FileSource& files, Value name) {
    const std::string path = path_beside(name.place().file, std::string(name.text()));
    const Result<std::string> bytes = read_file(files, path);
    if (!bytes) return bytes.error();
    const Result<Document> document = Document::parse(*bytes, path);
    if (!document) return document.error();
    return source_of(*document, document->root());
}

/// A map's `own` entry for a species, or else the built-in one. Empty if there is neither.
std::string species_text(const FileSource& files, const Document& map, Value own, const std::string& id) {
    if (own.kind() == ValueKind::text) {
        const Result<std::string> text = species_file_text(files, own);
        return text ? *text : "";
    }
    if (own) return source_of(map, own);
    for (const EmbeddedFile& file : embedded_species()) {
        if (same_word(file.name, id)) return std::string(file.text);
    }
    return {};
}

/// The text of a list, such as a brain, that a species inherits. Empty if it has none.
std::string inherited_list(const FileSource& files, const Document& map, std::string id,
                           const std::string& key) {
    constexpr int most_ancestors = 128;
    bool built_in = false;
    for (int ancestor = 0; ancestor < most_ancestors; ++ancestor) {
        const Value own = built_in ? Value() : map.root().member("species").member(id);
        const Result<Document> species = Document::parse(species_text(files, map, own, id), id);
        if (!species) break;
        if (const Value list = species->root().member(key)) return source_of(*species, list);
        const Value parent = species->root().member("extends");
        if (!own && !parent) break;
        built_in = !own || !parent || same_word(parent.text(), id);
        if (parent) id = parent.text();
    }
    return {};
}

/// What to add for a step that the file lacks, so that the path can go on. Empty at the path's end, and for a
/// list that nothing supplies: a number there draws the reader's complaint.
std::string branch_for(const FileSource& files, const Document& document, std::span<const PathStep> steps,
                       std::size_t depth) {
    if (depth + 1 == steps.size()) return {};
    const bool of_species = same_word(steps[0].key, "species");
    if (!steps[depth + 1].index || (of_species && depth == 0)) return "{}";
    return of_species && depth == 2 ? inherited_list(files, document, steps[1].key, steps[depth].key) : "";
}

/// Whether a species' entry has no parent, and so would start from nothing if it were given a brain.
bool needs_parent(const FileSource& files, const Document& document, const Value& entry,
                  const std::string& id) {
    return !entry.member("extends") && !entry.member("flight") && !entry.member("critter") &&
           !species_text(files, document, {}, id).empty();
}

/// The member that a step names. In the `wildlife` block, a species may go by its plural.
Value member_for(const Value& object, std::span<const PathStep> steps, std::size_t depth) {
    const Value member = object.member(steps[depth].key);
    if (member || depth != 1 || !same_word(steps[0].key, "wildlife")) return member;
    return object.member(wildlife_key(steps[depth].key));
}

/// The text with the next edit that the path needs: something on the way to the number, or the number itself.
Result<std::string> with_next_edit(const FileSource& files, const Document& document,
                                   std::span<const PathStep> steps, const NumberOverride& change,
                                   bool& done) {
    const bool of_species = same_word(steps[0].key, "species");
    Value at = document.root();
    for (std::size_t depth = 0; depth < steps.size(); ++depth) {
        const PathStep& step = steps[depth];
        if (of_species && depth == 2 && at.kind() == ValueKind::text) {
            const Result<std::string> text = species_file_text(files, at);
            return text ? with_replaced(document, at, *text) : text;
        }
        if (at.kind() == ValueKind::list) {
            const std::vector<Value> items = at.children();
            const std::size_t index = step.index.value_or(items.size());
            if (index >= items.size()) {
                return override_error(change, "expected an index from 0 into a list of " +
                                                  std::to_string(items.size()) + ", but found " +
                                                  in_quotes(step.key));
            }
            at = items[index];
            continue;
        }
        if (at.kind() != ValueKind::object)
            return override_error(change, "expected the path to end at " + in_quotes(at.place().key));
        const Value next = member_for(at, steps, depth);
        if (!next && of_species && depth == 2 && same_word(step.key, "brain") &&
            needs_parent(files, document, at, steps[1].key))
            return with_member(document, at, "extends", '"' + steps[1].key + '"');
        if (!next) {
            const std::string branch = branch_for(files, document, steps, depth);
            done = branch.empty();
            return with_member(document, at, step.key, done ? spelled(change.value) : branch);
        }
        at = next;
    }
    done = true;
    if (at.kind() != ValueKind::number && at.text().find_first_of("0123456789") != 0)
        return override_error(change, "expected the path of a number, but something else is there");
    return with_replaced(document, at, spelled(change.value));
}

/// Refuses what the reader would take, but not as it was meant.
Status check_override(const Document& document, const Map& plain, std::span<const PathStep> steps,
                      const NumberOverride& change) {
    if (steps.empty()) return override_error(change, "expected a path such as species.lion.needs.starve");
    if (!std::isfinite(change.value)) return override_error(change, "expected a finite number");
    if (same_word(steps[0].key, "species") && steps.size() > 1) {
        std::vector<std::string_view> ids;
        ids.reserve(plain.species.size());
        for (const Species& species : plain.species) ids.emplace_back(species.id);
        if (std::ranges::none_of(ids, [&](std::string_view id) { return same_word(id, steps[1].key); })) {
            return override_error(change, "expected a species' id, but found " + in_quotes(steps[1].key) +
                                              suggestion(steps[1].key, ids));
        }
    }
    if (same_word(steps[0].key, "wildlife") && !document.root().member("wildlife") &&
        !plain.wildlife.populations.empty()) {
        return override_error(change,
                              "expected the map to have a `wildlife` block, since a new one would replace "
                              "its default population; `veld place` writes it out");
    }
    return {};
}

/// A complaint about the overrides, among the reader's warnings.
Status check_variant_warnings(const Map& variant, const Map& plain,
                              std::span<const NumberOverride> overrides) {
    for (const Warning& warning : variant.warnings) {
        const bool unknown = warning.message.find("not known") != std::string::npos;
        if (!unknown && !warning.message.starts_with("expected")) continue;
        const bool old = std::ranges::any_of(plain.warnings, [&](const Warning& other) {
            return other.place.key == warning.place.key && other.message == warning.message;
        });
        const bool named = std::ranges::any_of(overrides, [&](const NumberOverride& change) {
            return same_word(change.key, warning.place.key);
        });
        if (old && !named) continue;
        std::string message = warning.message;
        constexpr std::string_view ignored = " and is ignored";
        if (const std::size_t at = message.find(ignored); at != std::string::npos)
            message.erase(at, ignored.size());
        return Error{
            ErrorCode::bad_input, message.substr(0, message.find("; clamped")), {{}, 0, warning.place.key}};
    }
    return {};
}

}  // namespace

Result<Map> parse_map_with_overrides(std::string_view bytes, const std::string& path,
                                     std::span<const NumberOverride> overrides, const Loaders& loaders) {
    Result<Map> plain = parse_map(bytes, path, loaders);
    if (!plain || overrides.empty()) return plain;
    std::string text(bytes);
    for (const NumberOverride& change : overrides) {
        const std::vector<PathStep> steps = steps_of_path(change.key);
        for (bool done = false; !done;) {
            const Result<Document> document = Document::parse(text, path);
            if (!document) return document.error();
            if (const Status valid = check_override(*document, *plain, steps, change); !valid)
                return valid.error();
            Result<std::string> edited = with_next_edit(loaders.files, *document, steps, change, done);
            if (!edited) return edited.error();
            text = *std::move(edited);
        }
    }
    Result<Map> variant = parse_map(text, path, loaders);
    // Its lines are those of the edited text.
    if (!variant)
        return Error{variant.error().code, variant.error().message, {{}, 0, variant.error().place.key}};
    if (const Status meant = check_variant_warnings(*variant, *plain, overrides); !meant)
        return meant.error();
    return variant;
}

}  // namespace veld
