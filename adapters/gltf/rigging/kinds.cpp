// What animal a model is: the species that it takes after, and how tall it stands.
#include "rigging/guess.h"
#include "veld/editing.h"

namespace veld::gltf {
namespace {

struct Kind {
    std::string_view words;
    std::string_view like;  ///< Species, of which the first that exists is taken.
    float height;           ///< Metres to the top of its head.
};

/// For the animals that models are most often made of, and that no species may be named for.
constexpr auto kinds = std::to_array<Kind>({
    {"horse stallion mare unicorn", "horse zebra", 2},
    {"donkey mule pony", "horse zebra", 1.5F},
    {"cow bull cattle ox bison buffalo yak", "cow sheep", 1.5F},
    {"pig hog", "pig sheep", 0.8F},
    {"boar warthog", "boar deer", 0.85F},
    {"goat ram lamb", "goat sheep", 0.9F},
    {"llama alpaca", "goat sheep", 1.5F},
    {"camel", "horse zebra", 2.3F},
    {"stag doe buck reindeer caribou", "deer", 1.6F},
    {"elk moose", "elk deer", 2.1F},
    {"gazelle antelope impala", "gazelle deer", 1.1F},
    {"dog husky shiba hound puppy pug corgi", "dog wolf", 0.7F},
    {"fox jackal coyote raccoon badger", "fox wolf", 0.55F},
    {"hyena", "wolf", 0.95F},
    {"cat kitten", "cat wolf", 0.35F},
    {"tiger lioness leopard panther jaguar cheetah puma cougar", "lion", 1},
    {"bear panda", "bear lion", 1.2F},
    {"elephant mammoth", "elephant hippo", 3},
    {"rhino* hippopotamus", "hippo", 1.6F},
    {"giraffe", "giraffe zebra", 5},
    {"crocodile alligator", "crocodile hippo", 0.5F},
    {"bunny hare", "rabbit", 0.35F},
    {"serpent python viper cobra adder boa rattlesnake", "snake", 0.1F},
    {"toad", "frog", 0.06F},
    {"hen rooster chick turkey", "chicken", 0.45F},
    {"duck goose", "duck chicken", 0.45F},
    {"penguin", "chicken", 0.8F},
    {"eagle falcon owl vulture", "hawk", 0.5F},
    {"crow raven pigeon parrot gull seagull", "crow dove", 0.3F},
    {"salmon trout tuna carp koi piranha eel", "fish", 0.2F},
    {"dolphin orca", "shark", 0.9F},
    {"whale", "shark", 3},
});

/// Metres, within which a height is taken to be meant.
constexpr double least_height = 0.04;
constexpr double most_height = 3;

const Species* first_of(std::span<const Species> among, std::string_view ids) {
    for (const std::string& id : words_of(ids)) {
        const auto found = std::ranges::find(among, id, &Species::id);
        if (found != among.end()) return &*found;
    }
    return nullptr;
}

struct Namesake {
    const Species* species = nullptr;
    double height = 0;
};

/// In `polar_bear` and `tiger shark`, it is the last word that says what it is.
Namesake namesake_of(const Hints& hints) {
    const std::string stem = stem_of(hints.path);
    Words words = words_of(stem);
    const auto whole =
        std::ranges::find_if(hints.among, [&](const Species& each) { return words_of(each.id) == words; });
    if (whole != hints.among.end()) return {&*whole, whole->passability.height};
    std::ranges::reverse(words);
    for (const auto& word : words) {
        if (const Species* same = first_of(hints.among, word)) return {same, same->passability.height};
        const auto kind =
            std::ranges::find_if(kinds, [&](const Kind& each) { return says({word}, each.words); });
        if (kind != kinds.end()) return {first_of(hints.among, kind->like), kind->height};
    }
    return {};
}

bool can_fly(const RigMap& map) {
    return !map.wings.empty() || std::ranges::count(map.clips, Clip::flap, &MappedClip::clip) > 0;
}

std::string_view usual_for(const RigMap& map, double height) {
    if (map.plan == Anatomy::fish) return height > 0.5 ? "shark" : "fish";
    if (map.plan == Anatomy::serpent) return "snake";
    if (map.legs.empty() || (map.plan == Anatomy::bird && can_fly(map))) return "dove";
    if (map.plan == Anatomy::hopper) return "rabbit";
    return map.plan == Anatomy::bird || map.plan == Anatomy::insect ? "chicken" : "deer";
}

/// To three figures.
float rounded_height(double metres) {
    const double steps = metres < 0.1 ? 10000 : (metres < 1 ? 1000 : 100);
    return static_cast<float>(std::round(std::clamp(metres, 0.001, 100.0) * steps) / steps);
}

void set_height(double metres, Certainty certainty, std::string reason, Guess& guess) {
    guess.map.height = rounded_height(metres);
    guess.findings.push_back(
        {"height", to_json(std::round(guess.map.height * 1e4) / 1e4) + " m", certainty, std::move(reason)});
}

void find_height(const Namesake& namesake, double tall, Guess& guess) {
    const double usual = namesake.height;
    for (const auto& [unit, name] : {std::pair{1.0, "metres"}, {0.01, "centimetres"}}) {
        const double metres = tall * unit;
        if (usual > 0 && metres > 0.7 * usual && metres < 1.5 * usual)
            return set_height(metres, Certainty::sure,
                              std::string("the file is in ") + name + ", at about its kind's height", guess);
        const bool sensible = metres >= (unit < 1 ? 0.15 : least_height) && metres <= most_height;
        if (usual == 0 && sensible)
            return set_height(metres, Certainty::guessed, std::string("the file is taken to be in ") + name,
                              guess);
    }
    if (usual > 0)
        return set_height(usual, Certainty::likely,
                          "that of its kind, since the file's size is no animal's like it", guess);
    set_height(guess.like != nullptr ? guess.like->passability.height : 1, Certainty::guessed,
               "neither its name nor its units give a size", guess);
}

}  // namespace

std::string stem_of(const std::string& path) {
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    return name.substr(0, name.rfind('.'));
}

std::optional<Anatomy> plan_by_name(const Hints& hints) {
    const Species* species = hints.wearer != nullptr ? hints.wearer : namesake_of(hints).species;
    return species != nullptr ? species->look.plan : std::nullopt;
}

bool could_live_as(const Species& species, const RigMap& map) {
    if ((species.habitat() == Habitat::water) != (map.plan == Anatomy::fish)) return false;
    if (map.plan == Anatomy::fish) return true;
    return species.habitat() == Habitat::air ? can_fly(map)
                                             : !map.legs.empty() || map.plan == Anatomy::serpent;
}

void find_kind(const Hints& hints, double tall, Guess& guess) {
    Namesake namesake = namesake_of(hints);
    const bool known = namesake.species != nullptr && could_live_as(*namesake.species, guess.map);
    if (hints.wearer != nullptr) {
        guess.like = hints.wearer;
        if (namesake.species == nullptr) namesake.height = hints.wearer->passability.height;
    } else {
        guess.like = known ? namesake.species
                           : first_of(hints.among, usual_for(guess.map, tall <= most_height ? tall : 0));
        if (guess.like != nullptr)
            guess.findings.push_back({"like", guess.like->id, known ? Certainty::likely : Certainty::guessed,
                                      known ? "by the file's name" : "by its shape alone"});
    }
    if (hints.height > 0) return set_height(hints.height, Certainty::sure, "as it was given", guess);
    find_height(namesake, tall, guess);
}

}  // namespace veld::gltf
