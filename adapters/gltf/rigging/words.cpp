// Splitting names into words, and looking among them.
#include "rigging/words.h"

#include <algorithm>
#include <array>

namespace veld::gltf {
namespace {

bool has_stem(std::string_view word, std::string_view stem) {
    constexpr auto places =
        std::to_array<std::string_view>({"", "l", "r", "left", "right", "front", "fore", "back", "hind",
                                         "rear", "up", "upper", "low", "lower"});
    return std::ranges::any_of(places, [&](std::string_view place) {
        return word.starts_with(place) && word.substr(place.size()).starts_with(stem);
    });
}

}  // namespace

Words words_of(std::string_view name) {
    const auto is_capital = [&](std::size_t at) {
        return at < name.size() && name[at] >= 'A' && name[at] <= 'Z';
    };
    const auto is_small = [&](std::size_t at) {
        return at < name.size() && name[at] >= 'a' && name[at] <= 'z';
    };
    Words words;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (!is_capital(at) && !is_small(at)) continue;
        const bool goes_on =
            is_small(at) ? is_small(at - 1) || is_capital(at - 1) : is_capital(at - 1) && !is_small(at + 1);
        if (!goes_on) words.emplace_back();
        words.back() += is_capital(at) ? static_cast<char>(name[at] - 'A' + 'a') : name[at];
    }
    return words;
}

std::vector<Words> telling_words(std::span<const std::string> names) {
    std::vector<Words> all;
    for (const std::string& name : names) all.push_back(words_of(name));
    if (all.size() < 4) return all;
    for (const std::string& word : Words(all[all.size() / 2])) {
        const auto users = std::ranges::count_if(all, [&](const Words& words) { return says(words, word); });
        if (100 * users < 85 * std::ssize(all)) continue;
        for (Words& words : all) std::erase(words, word);
    }
    return all;
}

bool says(const Words& words, std::string_view wanted) {
    while (!wanted.empty()) {
        const std::string_view one = wanted.substr(0, wanted.find(' '));
        wanted.remove_prefix(std::min(one.size() + 1, wanted.size()));
        const auto is_it = [&](const std::string& word) {
            return one.ends_with('*') ? has_stem(word, one.substr(0, one.size() - 1)) : word == one;
        };
        if (std::ranges::any_of(words, is_it)) return true;
    }
    return false;
}

}  // namespace veld::gltf
