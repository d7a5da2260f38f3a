// Which of a file's animations plays each clip, by its name.
#include "rigging/guess.h"

namespace veld::gltf {
namespace {

struct Synonyms {
    std::string_view clip;
    std::string_view words;  ///< Besides the clip's own name.
};

constexpr auto synonyms = std::to_array<Synonyms>({
    {"idle", "idling stand standing breathe breathing survey wait"},
    {"graze", "grazing eat eating feed feeding"},
    {"peck", "pecking eat eating feed feeding"},
    {"eat", "eating feed feeding"},
    {"drink", "drinking"},
    {"alert", "alerted listen"},
    {"crouch", "crouching"},
    {"sleep", "sleeping asleep"},
    {"rest", "resting lie lying lay laying"},
    {"sit", "sitting seated"},
    {"call", "howl* bark* roar* moo neigh* bleat* crowing"},
    {"walk", "walking walkcycle slither*"},
    {"stalk", "stalking sneak* creep* prowl*"},
    {"trot", "trotting jog jogging"},
    {"run", "running runcycle gallop* sprint* canter*"},
    {"limp", "limping"},
    {"hop", "hopping"},
    {"jump", "jumping leap"},
    {"flap", "flapping fly flying flight"},
    {"glide", "gliding soar soaring"},
    {"swim", "swimming"},
    {"bite", "attack* headbutt"},
    {"startle", "hit hurt flinch damage* hitreact* gethit"},
    {"pounce", "pouncing"},
    {"kick", "kicking"},
    {"groom", "grooming preen* lick* scratch*"},
    {"death", "die dying dies"},
});

/// The way into a motion or out of it, or one that goes elsewhere than ahead.
constexpr std::string_view partial_words =
    "to start begin enter end stop exit up down turn* strafe* back backward* reverse*";
/// These make an animation something else, unless the clip is that thing.
constexpr std::string_view telling =
    "hit hurt hitreact* attack* jump* death die dead swim* fly* sit* sleep* lie lying eat* drink* crouch* "
    "sneak* limp* kick*";

bool suits(std::string_view clip, const RigMap& map) {
    const bool perches = map.plan == Anatomy::bird;
    if (clip == "peck") return perches;
    if (clip == "graze") return !perches && !map.legs.empty();
    if (clip == "flap" || clip == "glide") return perches || !map.wings.empty();
    if (clip == "walk" && map.plan == Anatomy::serpent) return true;
    const bool afoot = says({std::string(clip)}, "walk stalk trot run hop limp jump");
    return !afoot || !map.legs.empty();
}

/// Lower is better. Nothing if it is not that clip.
std::optional<int> misfit(const Words& words, std::string_view clip, bool swims) {
    const auto entry = std::ranges::find(synonyms, clip, &Synonyms::clip);
    const std::string wanted =
        std::string(clip) + " " + std::string(entry == synonyms.end() ? "" : entry->words);
    const bool once = clip == "startle" || clip == "death" || clip == "bite";
    if (words == words_of(clip) || (clip == "kick" && words == words_of("attack kick"))) return 0;
    if (!says(words, wanted)) return std::nullopt;
    int score = says(words, clip) ? 1 : 2;
    for (const std::string& word : words) {
        if (says({word}, wanted) || (swims && clip != "idle" && says({word}, "swim*"))) continue;
        if (says({word}, telling) ||
            (!once && (says({word}, partial_words) || says({word}, "l r left right"))))
            return std::nullopt;
        score += says({word}, "loop cycle forward fwd f normal") ? 1 : 4;
    }
    return score;
}

}  // namespace

void match_clips(std::span<const std::string> animations, Guess& guess) {
    RigMap& map = guess.map;
    map.clips_by_name = false;
    std::vector<Words> words;
    // Exporters put the armature's name first, as in `Armature|Walk`.
    for (const std::string& name : animations)
        words.push_back(words_of(std::string_view(name).substr(name.find('|') + 1)));
    for (std::size_t index = 0; index < clip_count; ++index) {
        const auto clip = static_cast<Clip>(index);
        std::optional<std::tuple<int, std::size_t, std::string>> best;
        for (std::size_t each = 0; each < animations.size() && suits(name_of(clip), map); ++each) {
            const std::optional<int> score = misfit(words[each], name_of(clip), map.plan == Anatomy::fish);
            if (!score || std::ranges::count(animations, animations[each]) > 1) continue;
            const std::tuple entry{*score, animations[each].size(), animations[each]};
            if (!best || entry < *best) best = entry;
        }
        if (best) map.clips.push_back({clip, {std::get<2>(*best)}});
    }
    RigFinding finding{"clips", std::to_string(map.clips.size()) + " of its own", Certainty::sure,
                       "they are named so"};
    if (animations.empty()) {
        finding.reason = "it has no animations";
    } else if (map.clips.empty() && animations.size() == 1 && map.legs.empty()) {
        const Clip afloat = map.plan == Anatomy::fish ? Clip::swim : Clip::flap;
        map.clips.push_back({map.plan == Anatomy::serpent ? Clip::walk : afloat, {animations[0]}});
        finding = {"clips", "1 of its own", Certainty::likely,
                   "its only animation is taken for the way that it moves"};
    } else if (map.clips.empty()) {
        finding = {"clips", "none of its own", Certainty::guessed, "no animation is named for what it does"};
    }
    guess.findings.push_back(finding);
}

}  // namespace veld::gltf
