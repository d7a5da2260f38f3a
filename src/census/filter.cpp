// A census filter: whom it admits, and its form as text.
#include <algorithm>

#include "base/text.h"
#include "species/life_tables.h"
#include "veld/census.h"

namespace veld {
namespace {

// In the order of their enumerators.
constexpr auto sex_words = std::to_array<std::string_view>({"none", "female", "male"});
constexpr auto habitat_words = std::to_array<std::string_view>({"land", "water", "air"});
constexpr auto heat_words = std::to_array<std::string_view>({"presence", "routes", "kills", "mass"});

/// Calls `visit(key, words, list)` for each list but the species.
void each_criterion(auto& filter, const auto& visit) {
    visit("sex", sex_words, filter.sex);
    visit("habitat", habitat_words, filter.habitat);
    visit("body", body_names, filter.body);
    visit("category", category_names, filter.category);
    visit("type", standing_names, filter.type);
    visit("diet", diet_names, filter.diet);
    visit("social", grouping_names, filter.social);
}

template <class T>
bool lets_through(const std::vector<T>& list, const T& value) {
    return list.empty() || std::ranges::find(list, value) != list.end();
}

Result<std::size_t> choose_word(std::string_view typed, std::span<const std::string_view> words,
                                std::string_view key) {
    const auto found =
        std::ranges::find_if(words, [&](std::string_view word) { return same_word(word, typed); });
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    return Error{ErrorCode::bad_input,
                 "expected " + listed(words) + ", but found " + in_quotes(typed) + suggestion(typed, words),
                 {{}, 0, std::string(key)}};
}

Status add_criterion(CensusFilter& filter, std::string_view key, std::string_view word,
                     std::span<const std::string_view> ids) {
    if (key == "species") {
        const Result<std::size_t> index = choose_word(word, ids, key);
        if (!index) return index.error();
        filter.species.emplace_back(ids[*index]);
    }
    Status status;
    each_criterion(filter,
                   [&]<class Enum>(std::string_view name, const auto& words, std::vector<Enum>& list) {
                       if (name != key) return;
                       if (const Result<std::size_t> index = choose_word(word, words, key)) {
                           list.push_back(static_cast<Enum>(*index));
                       } else {
                           status = index.error();
                       }
                   });
    return status;
}

}  // namespace

bool CensusFilter::admits(const Species& kind) const {
    const CensusClasses& classes = kind.census;
    return !kind.ambient() && lets_through(species, kind.id) && lets_through(body, classes.body) &&
           lets_through(habitat, kind.habitat()) && lets_through(category, classes.category) &&
           lets_through(type, classes.type) && lets_through(diet, classes.diet) &&
           lets_through(social, classes.social);
}

bool CensusFilter::admits(Sex animal) const {
    return lets_through(sex, animal);
}

Result<CensusFilter> parse_census_filter(std::string_view text, std::span<const Species> species) {
    CensusFilter filter;
    std::vector<std::string_view> ids;
    for (const Species& kind : species) {
        if (!kind.ambient()) ids.emplace_back(kind.id);
    }
    std::vector<std::string_view> keys{"species"};
    each_criterion(filter, [&](std::string_view key, const auto&, const auto&) { keys.push_back(key); });

    constexpr std::string_view gaps = " \t,";
    std::string_view key;
    for (std::size_t at = text.find_first_not_of(gaps); at < text.size();
         at = text.find_first_not_of(gaps, at)) {
        if (const std::size_t end = text.find_first_of(" \t,=", at); end < text.size() && text[end] == '=') {
            const Result<std::size_t> index = choose_word(text.substr(at, end - at), keys, {});
            if (!index) return index.error();
            key = keys[*index];
            at = end + 1;
        }
        std::size_t end = std::min(text.find_first_of(gaps, at), text.size());
        // An id may itself hold a space or a comma.
        for (const std::string_view id : ids) {
            const std::size_t after = at + id.size();
            if (key == "species" && after > end && same_word(text.substr(at, id.size()), id) &&
                (after == text.size() || gaps.find(text[after]) != std::string_view::npos))
                end = after;
        }
        const std::string_view word = text.substr(at, end - at);
        if (key.empty()) {
            return Error{ErrorCode::bad_input,
                         "expected KEY=WORD, such as type=predator, but found " + in_quotes(word)};
        }
        if (const Status added = add_criterion(filter, key, word, ids); !added) return added.error();
        at = end;
    }
    return filter;
}

std::string describe(const CensusFilter& filter) {
    std::string text;
    const auto add = [&](std::string_view key, std::size_t index, std::string_view word) {
        text += index > 0 ? "," : (text.empty() ? "" : " ") + std::string(key) + "=";
        text += word;
    };
    for (std::size_t i = 0; i < filter.species.size(); ++i) add("species", i, filter.species[i]);
    each_criterion(filter, [&](std::string_view key, const auto&, const auto& list) {
        for (std::size_t i = 0; i < list.size(); ++i) add(key, i, name_of(list[i]));
    });
    return text;
}

const char* name_of(Sex sex) {
    return sex_words[static_cast<std::size_t>(sex)].data();
}

const char* name_of(Habitat habitat) {
    return habitat_words[static_cast<std::size_t>(habitat)].data();
}

const char* name_of(Category category) {
    return category_names[static_cast<std::size_t>(category)].data();
}

const char* name_of(Standing type) {
    return standing_names[static_cast<std::size_t>(type)].data();
}

const char* name_of(Diet diet) {
    return diet_names[static_cast<std::size_t>(diet)].data();
}

const char* name_of(Grouping social) {
    return grouping_names[static_cast<std::size_t>(social)].data();
}

const char* name_of(HeatKind kind) {
    return heat_words[static_cast<std::size_t>(kind)].data();
}

}  // namespace veld
