// Matching by ever looser keys, and then by nearness.
#include "saves/source_matching.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/hasher.h"
#include "base/sorting.h"

namespace veld {
namespace {

/// With more pairs than this to weigh, leftovers match in their order.
constexpr std::size_t most_pairs = 1U << 20U;
/// Metres by which two moves may differ and be the same.
constexpr double same_move = 0.01;

/// The parts of a source that two must share.
namespace alike {
constexpr unsigned place = 1;
constexpr unsigned timing = 2;
constexpr unsigned label = 4;  ///< Which they must have.
constexpr unsigned size = 8;
constexpr unsigned rest = 16;
}  // namespace alike

struct MatchingPass {
    unsigned parts = 0;
    bool revives = false;  ///< Whether it is sure enough to match a source that an earlier patch removed.
};

constexpr std::array matching_passes{
    MatchingPass{alike::place | alike::timing | alike::size | alike::rest, true},
    MatchingPass{alike::label | alike::place | alike::timing, true},
    MatchingPass{alike::label | alike::place, true},
    MatchingPass{alike::label | alike::timing, true},
    MatchingPass{alike::label, true},
    MatchingPass{alike::place | alike::timing | alike::size, true},
    MatchingPass{alike::place | alike::timing, true},
    MatchingPass{alike::place | alike::size, false},
    MatchingPass{alike::place, false},
};

/// 0 for a source that cannot match by these parts.
std::uint64_t matching_key(const Source& source, unsigned parts) {
    if ((parts & alike::label) != 0 && source.label == 0) return 0;
    std::uint64_t key = hash_of(source.kind, source.species);
    if ((parts & alike::place) != 0) key = hash_of(key, source.centre);
    if ((parts & alike::timing) != 0) key = hash_of(key, source.timing, source.hour);
    if ((parts & alike::label) != 0) key = hash_of(key, source.label);
    if ((parts & alike::size) != 0) key = hash_of(key, source.least, source.most);
    if ((parts & alike::rest) != 0)
        key = hash_of(key, source.radius, source.level, source.label, source.tags, source.circuit,
                      source.respawn_delay);
    return key | 1U;
}

/// Their indices, with waves in order of time.
std::vector<std::uint32_t> in_order_of_time(std::span<const Source> sources) {
    std::vector<std::uint32_t> order(sources.size());
    std::iota(order.begin(), order.end(), 0);
    sort_range(order, {}, [&](std::uint32_t index) { return std::pair(sources[index].timing, index); });
    return order;
}

class SourceMatcher {
public:
    SourceMatcher(std::span<const Source> saved, std::span<const Source> wanted)
        : saved_(saved),
          wanted_(wanted),
          saved_left_(in_order_of_time(saved)),
          wanted_left_(in_order_of_time(wanted)),
          taken_(saved.size()),
          matches_(wanted.size(), none) {}

    std::vector<std::uint32_t> run() && {
        for (const MatchingPass& pass : matching_passes) match_by_key(pass);
        match_leftovers([](const Source& source) { return !source.removed; });
        // A population's herds are all alike, so a herd that it regains is one that it had.
        match_leftovers([](const Source& source) { return source.kind == SourceKind::herd; });
        return std::move(matches_);
    }

private:
    using Indices = std::vector<std::uint32_t>;

    void pair_up(std::uint32_t saved, std::uint32_t wanted) {
        // Two waves that have nothing in common, and each a label of its own, are two waves.
        const Source& was = saved_[saved];
        const Source& now = wanted_[wanted];
        const bool renamed = was.label != 0 && now.label != 0 && was.label != now.label;
        if (taken_[saved] || matches_[wanted] != none ||
            (renamed && was.timing != now.timing && length(was.centre - now.centre) > 0))
            return;
        taken_[saved] = true;
        matches_[wanted] = saved;
    }

    void drop_matched() {
        std::erase_if(saved_left_, [&](std::uint32_t index) { return taken_[index]; });
        std::erase_if(wanted_left_, [&](std::uint32_t index) { return matches_[index] != none; });
    }

    void match_by_key(const MatchingPass& pass) {
        // Equal keys stay in the order in which they were added.
        std::multimap<std::uint64_t, std::uint32_t> by_key;
        for (const bool removed : {false, true}) {
            for (const std::uint32_t index : saved_left_) {
                const Source& source = saved_[index];
                if (source.removed != removed ||
                    (removed && (!pass.revives || source.kind == SourceKind::herd)))
                    continue;
                if (const std::uint64_t key = matching_key(source, pass.parts); key != 0)
                    by_key.emplace(key, index);
            }
        }
        for (const std::uint32_t index : wanted_left_) {
            const std::uint64_t key = matching_key(wanted_[index], pass.parts);
            const auto found = by_key.lower_bound(key);
            if (found == by_key.end() || found->first != key) continue;
            pair_up(found->second, index);
            by_key.erase(found);
        }
        drop_matched();
    }

    template <class Eligible>
    void match_leftovers(const Eligible& eligible) {
        std::map<std::pair<SourceKind, std::uint16_t>, std::pair<Indices, Indices>> families;
        for (const std::uint32_t index : saved_left_) {
            if (eligible(saved_[index]))
                families[{saved_[index].kind, saved_[index].species}].first.push_back(index);
        }
        for (const std::uint32_t index : wanted_left_)
            families[{wanted_[index].kind, wanted_[index].species}].second.push_back(index);
        for (const auto& [family, members] : families) {
            const auto& [saved, wanted] = members;
            if (saved.size() * wanted.size() <= most_pairs && !moved_together(saved, wanted)) {
                match_nearest(saved, wanted);
                continue;
            }
            for (std::size_t at = 0; at < std::min(saved.size(), wanted.size()); ++at)
                pair_up(saved[at], wanted[at]);
        }
        drop_matched();
    }

    [[nodiscard]] bool moved_together(const Indices& saved, const Indices& wanted) const {
        const auto move = [&](std::uint32_t from, std::uint32_t to) {
            return wanted_[to].centre - saved_[from].centre;
        };
        return std::ranges::equal(saved, wanted, [&](std::uint32_t from, std::uint32_t to) {
            return length(move(from, to) - move(saved[0], wanted[0])) <= same_move;
        });
    }

    void match_nearest(const Indices& saved, const Indices& wanted) {
        // Whether their times differ, how many other things do, the distance, and the two indices.
        std::vector<std::tuple<bool, int, double, std::uint32_t, std::uint32_t>> pairs;
        for (const std::uint32_t from : saved) {
            for (const std::uint32_t to : wanted) {
                const Source& was = saved_[from];
                const Source& now = wanted_[to];
                const int unlike = (was.most != now.most ? 1 : 0) + (was.tags != now.tags ? 1 : 0);
                pairs.emplace_back(was.timing != now.timing, unlike, length(now.centre - was.centre), from,
                                   to);
            }
        }
        sort_range(pairs);
        for (const auto& [retimed, unlike, distance, from, to] : pairs) pair_up(from, to);
    }

    std::span<const Source> saved_;
    std::span<const Source> wanted_;
    Indices saved_left_;
    Indices wanted_left_;
    std::vector<bool> taken_;
    Indices matches_;
};

}  // namespace

std::vector<std::uint32_t> match_sources(std::span<const Source> saved, std::span<const Source> wanted) {
    return SourceMatcher(saved, wanted).run();
}

}  // namespace veld
