// Every proportion, part and colour role of a look, each declared once.
#pragma once

#include <array>

#include "document/settings.h"
#include "veld/look.h"

namespace veld {

#define VELD_PLAN_NAME(name, NAME) #name,
inline constexpr auto anatomy_names = std::to_array<std::string_view>({VELD_BODY_PLANS(VELD_PLAN_NAME)});
#undef VELD_PLAN_NAME

constexpr bool is_known(Anatomy plan) {
    return static_cast<std::size_t>(plan) < anatomy_names.size();
}

/// Each is against what is usual for the plan.
struct Proportions {
    float size = 1;
    float length = 1;
    float girth = 1;
    float width = 1;
    float waist = 1;
    float haunch = 1;
    float legs = 1;
    float leg_girth = 1;
    float sprawl = 0;
    float neck = 1;
    float neck_girth = 1;
    float neck_angle = 0;
    float head = 1;
    float head_width = 1;
    float head_angle = 0;
    float muzzle = 1;
    float muzzle_girth = 1;
    float muzzle_width = 1;
    float eyes = 1;
    float ear_width = 1;
    float ear_angle = 0;
    float ear_roundness = 0;
    float tail_girth = 1;
    float tail_angle = 0;
    float tail_fork = 0;
    float span = 1;
    float chord = 1;
    float sweep = 0;
    float slope = 0;
    float hump = 0;
    float skull_depth = 1;
    float ear_flop = 0;
    float horn_curl = 1;
    float horn_spread = 0;
    float horn_girth = 1;
    float tail_curl = 0;
    float tail_taper = 0;
    float flex = 1;
    float pounce = 0;
};

inline constexpr auto proportion_fields = std::to_array<Field<Proportions>>({
    {&Proportions::size, {"size", "", {0.1, 10}, "The whole body, against `body.height`"}},
    {&Proportions::length, {"length", "", {0.6, 2.5}, "Length of the trunk"}},
    {&Proportions::girth, {"girth", "", {0.5, 2}, "Depth of the trunk"}},
    {&Proportions::width, {"width", "", {0.5, 2}, "Width of the trunk, against its depth"}},
    {&Proportions::waist, {"waist", "", {0.5, 1.4}, "Depth of the belly; below 1 it is tucked up"}},
    {&Proportions::haunch, {"haunch", "", {0.6, 1.5}, "Bulk of the rump and the thighs"}},
    {&Proportions::legs, {"legs", "", {0.15, 2.5}, "Length of the legs"}},
    {&Proportions::leg_girth, {"leg_girth", "", {0.5, 3}, "Thickness of the limbs"}},
    {&Proportions::sprawl,
     {"sprawl", "", {0, 1}, "How far a beast's legs splay; 1 is a frog or a crocodile"}},
    {&Proportions::neck, {"neck", "", {0.5, 4}, "Length of the neck"}},
    {&Proportions::neck_girth, {"neck_girth", "", {0.5, 2.5}, "Thickness of the neck"}},
    {&Proportions::neck_angle, {"neck_angle", "°", {-40, 40}, "How much higher the neck is carried"}},
    {&Proportions::head, {"head", "", {0.5, 2.2}, "Size of the head"}},
    {&Proportions::head_width, {"head_width", "", {0.6, 1.8}, "Width of the skull"}},
    {&Proportions::head_angle, {"head_angle", "°", {-45, 30}, "How much higher the nose is carried"}},
    {&Proportions::muzzle, {"muzzle", "", {0.1, 3}, "Length of the muzzle, the beak or the snout"}},
    {&Proportions::muzzle_girth, {"muzzle_girth", "", {0.5, 2.2}, "Depth of its end"}},
    {&Proportions::muzzle_width, {"muzzle_width", "", {0.6, 2}, "Its width, against its depth"}},
    {&Proportions::eyes, {"eyes", "", {0.3, 3}, "Size of the eyes"}},
    {&Proportions::ear_width, {"ear_width", "", {0.3, 2.5}, "Width of an ear, against its length"}},
    {&Proportions::ear_angle, {"ear_angle", "°", {-20, 120}, "How much further outward the ears lean"}},
    {&Proportions::ear_roundness, {"ear_roundness", "", {0, 1}, "0 is a triangle, 0.5 a leaf and 1 a disc"}},
    {&Proportions::tail_girth,
     {"tail_girth", "", {0.2, 3}, "Thickness of the tail, or the spread of its fan"}},
    {&Proportions::tail_angle, {"tail_angle", "°", {-35, 110}, "How much higher the tail is carried"}},
    {&Proportions::tail_fork, {"tail_fork", "", {0, 1}, "How deeply a bird's or a fish's tail is forked"}},
    {&Proportions::span, {"span", "", {0.4, 2.5}, "Length of the wings or the side fins"}},
    {&Proportions::chord, {"chord", "", {0.4, 2}, "Their breadth"}},
    {&Proportions::sweep, {"sweep", "", {0, 1}, "How pointed and swept back they are"}},
    {&Proportions::slope, {"slope", "", {-1, 1}, "How much lower the hips are than the shoulders"}},
    {&Proportions::hump, {"hump", "", {0, 2}, "Of muscle, over the shoulders"}},
    {&Proportions::skull_depth,
     {"skull_depth", "", {0.5, 1.4}, "Depth of the skull and the cheeks; a reptile's is flat"}},
    {&Proportions::ear_flop, {"ear_flop", "", {0, 1}, "How far the end of an ear hangs over"}},
    {&Proportions::horn_curl,
     {"horn_curl", "", {-1, 2}, "How far horns curl back; below 0 they turn up and forward"}},
    {&Proportions::horn_spread, {"horn_spread", "", {-0.4, 2}, "How much further horns go out to the sides"}},
    {&Proportions::horn_girth, {"horn_girth", "", {0.3, 2}, "Thickness of horns"}},
    {&Proportions::tail_curl,
     {"tail_curl", "", {-1, 3}, "How far a quadruped's tail curls up; 3 is a corkscrew"}},
    {&Proportions::tail_taper,
     {"tail_taper", "", {0, 1}, "1 is a reptile's tail, as thick as the rump at its root"}},
    {&Proportions::flex,
     {"flex", "", {0, 1.5}, "How far a beast's spine flexes; with 0 it neither gallops, sits nor curls up"}},
    {&Proportions::pounce, {"pounce", "", {0, 2}, "How high it springs on its prey; with 0 it only lunges"}},
});

/// The size of each; 0 leaves it off.
struct Parts {
    float ears = 1;
    float tail = 1;
    float hooves = 0;
    float cleft = 0;
    float teeth = 0;
    float tusks = 0;
    float antlers = 0;
    float horns = 0;
    float fleece = 0;
    float ruff = 0;
    float mane = 0;
    float crest = 0;
    float tuft = 0;
    float nose = 1;
    float eye_mounds = 0;
    float clockwork = 0;
    float comb = 0;
    float hook = 0;
    float fingers = 0;
    float plumes = 0;
    float dorsal = 1;
    float gills = 0;
    float shell = 0;
    float sails = 0;
    float hind_wings = 0;
    float antennae = 1;
    float lantern = 0;
    float wings = 0;
    float barb = 0;
    float hair = 1;
    float tunic = 1;
    float helmet = 0;
    float hat = 0;
    float pack = 0;
    float shield = 0;
    float spear = 0;
    float belly = 1;
    float saddle = 0;
    float mask = 0;
    float socks = 0;
    float rump = 0;
    float stripes = 0;
    float spots = 0;
    float trunk = 0;
    float snout = 0;
    float beard = 0;
    float whiskers = 0;
    float udder = 0;
    float locks = 0;
    float scutes = 0;
    float ossicones = 0;
    float bill = 0;
    float patches = 0;
    float network = 0;
    float flank = 0;
    float blaze = 0;
    float collar = 0;
};

inline constexpr auto part_fields = std::to_array<Field<Parts>>({
    {&Parts::ears, {"ears", "", {0, 4}, "Of a beast or a figure"}},
    {&Parts::tail, {"tail", "", {0, 4}, "A tail, a tail fin or an insect's abdomen"}},
    {&Parts::hooves, {"hooves", "", {0, 2}, "In place of a quadruped's paws, on longer shanks"}},
    {&Parts::cleft, {"cleft", "", {0, 1}, "Splits each hoof in two"}},
    {&Parts::teeth, {"teeth", "", {0, 2}, "Fangs, in a mouth that gapes, with a tongue"}},
    {&Parts::tusks, {"tusks", "", {0, 3}, "From the lower jaw of a mouth that gapes"}},
    {&Parts::antlers, {"antlers", "", {0, 2}, "Branched"}},
    {&Parts::horns, {"horns", "", {0, 3}, "They curl further as they grow; a figure's too"}},
    {&Parts::fleece, {"fleece", "", {0, 2}, "Wool in clumps, with a skirt and a cap"}},
    {&Parts::ruff, {"ruff", "", {0, 2}, "Thick fur at the cheeks and the throat, or a figure's petals"}},
    {&Parts::mane, {"mane", "", {0, 2}, "All round the head, as a lion's"}},
    {&Parts::crest,
     {"crest", "", {0, 2}, "A mane along the top of the neck, a bird's crest or a figure's spines"}},
    {&Parts::tuft, {"tuft", "", {0, 2}, "At the end of the tail"}},
    {&Parts::nose, {"nose", "", {0, 2}, "A bare pad; with none it has only nostrils"}},
    {&Parts::eye_mounds, {"eye_mounds", "", {0, 2}, "Raise the eyes above the skull"}},
    {&Parts::clockwork,
     {"clockwork", "", {0, 1}, "Makes a quadruped a machine: bands, pivots, a key and lamps"}},
    {&Parts::comb, {"comb", "", {0, 2}, "A fowl's comb and wattles"}},
    {&Parts::hook, {"hook", "", {0, 2}, "At the end of a beak"}},
    {&Parts::fingers,
     {"fingers", "", {0, 1}, "Parted feathers at a wing's tip, or a figure's fingers and pointed toes"}},
    {&Parts::plumes, {"plumes", "", {0, 2}, "An upright tail, in place of a flat fan"}},
    {&Parts::dorsal, {"dorsal", "", {0, 2.5}, "The fin on a fish's back"}},
    {&Parts::gills,
     {"gills", "", {0, 1}, "Makes a fish a shark: slits, stiff fins and a mouth below the snout"}},
    {&Parts::shell, {"shell", "", {0, 1.5}, "A beetle's wing cases"}},
    {&Parts::sails, {"sails", "", {0, 2}, "A butterfly's wings, in place of clear ones"}},
    {&Parts::hind_wings, {"hind_wings", "", {0, 1.5}, "An insect's second pair"}},
    {&Parts::antennae, {"antennae", "", {0, 3}, "An insect's"}},
    {&Parts::lantern,
     {"lantern", "", {0, 2}, "Glows: an insect's abdomen, or a figure's wings, or else its eyes"}},
    {&Parts::wings, {"wings", "", {0, 2}, "A figure's"}},
    {&Parts::barb, {"barb", "", {0, 2}, "A figure's barbed tail"}},
    {&Parts::hair, {"hair", "", {0, 2}, "A figure's; above 1 it is tied up as well"}},
    {&Parts::tunic, {"tunic", "", {0, 2}, "A figure's clothes, by the length of their skirt"}},
    {&Parts::helmet, {"helmet", "", {0, 1}, "A figure's, with a plume"}},
    {&Parts::hat, {"hat", "", {0, 2}, "A figure's, by its brim"}},
    {&Parts::pack, {"pack", "", {0, 1.5}, "On a figure's back"}},
    {&Parts::shield, {"shield", "", {0, 1.5}, "On a figure's left arm"}},
    {&Parts::spear, {"spear", "", {0, 1.5}, "In a figure's right hand"}},
    {&Parts::belly, {"belly", "", {0, 2}, "Marking: how high the pale underside reaches"}},
    {&Parts::saddle, {"saddle", "", {0, 2}, "Marking: how low the dark back reaches"}},
    {&Parts::mask, {"mask", "", {0, 2}, "Marking: pale cheeks under a dark brow, or a bird's cap"}},
    {&Parts::socks, {"socks", "", {0, 2}, "Marking: how high the colour of `legs` reaches"}},
    {&Parts::rump, {"rump", "", {0, 2}, "Marking: a pale patch round the tail"}},
    {&Parts::stripes, {"stripes", "", {0, 2}, "Marking: stripes or bars, by their breadth"}},
    {&Parts::spots, {"spots", "", {0, 2}, "Marking: spots, by their breadth"}},
    {&Parts::trunk, {"trunk", "", {0, 1.5}, "An elephant's; `tusks` then grow from the upper jaw"}},
    {&Parts::snout, {"snout", "", {0, 2}, "A pig's flat disc, in place of a nose"}},
    {&Parts::beard, {"beard", "", {0, 2}, "Under the chin"}},
    {&Parts::whiskers, {"whiskers", "", {0, 2}, "A cat's or a rabbit's"}},
    {&Parts::udder, {"udder", "", {0, 2}, "A quadruped's"}},
    {&Parts::locks,
     {"locks", "", {0, 2}, "Long hair: a horse's hanging mane and forelock, or a figure's tresses"}},
    {&Parts::scutes, {"scutes", "", {0, 2}, "Rows of plates along the back and the tail"}},
    {&Parts::ossicones, {"ossicones", "", {0, 2}, "A giraffe's knobs"}},
    {&Parts::bill, {"bill", "", {0, 1}, "Makes a beak broad and flat, and webs the feet"}},
    {&Parts::patches, {"patches", "", {0, 2}, "Marking: a few large blotches, by their breadth"}},
    {&Parts::network,
     {"network", "", {0, 2}, "Marking: a giraffe's tiles between pale lines, by their breadth"}},
    {&Parts::flank, {"flank", "", {0, 2}, "Marking: a dark band along each side"}},
    {&Parts::blaze, {"blaze", "", {0, 2}, "Marking: a pale stripe down the face"}},
    {&Parts::collar, {"collar", "", {0, 2}, "Marking: a pale ring round the neck"}},
});

/// In the order of `hue_settings`.
enum class Hue : std::uint8_t {
    coat,
    belly,
    saddle,
    marking,
    face,
    muzzle,
    legs,
    feet,
    mane,
    tail,
    tip,
    wing,
    ear,
    nose,
    eye,
    pupil,
    mouth,
    tongue,
    teeth,
    horn,
    beak,
    comb,
    metal,
    leather,
    whisker,
    udder,
    glow,
};

/// A colour role. If it is not given, it is the colour of `from`, taken `share` of the way to `toward`.
struct HueSetting {
    std::string_view key;
    Hue from;  ///< It comes before this one.
    std::uint32_t toward;
    float share;
    std::string_view meaning;
};

inline constexpr auto hue_settings = std::to_array<HueSetting>({
    {"coat", Hue::coat, 0, 0, "Fur, feathers, scales or clothes"},
    {"belly", Hue::coat, 0xFFF8EA, 0.55F, "The underside, and pale markings"},
    {"saddle", Hue::coat, 0x14110F, 0.45F, "The back, and a mask's brow"},
    {"marking", Hue::coat, 0x14110F, 0.8F, "Stripes, spots and a shield's face"},
    {"face", Hue::coat, 0, 0, "The head, and a figure's skin"},
    {"muzzle", Hue::face, 0, 0, "The end of the muzzle"},
    {"legs", Hue::coat, 0x14110F, 0.2F, "Socks, shanks or trousers"},
    {"feet", Hue::legs, 0x14110F, 0.4F, "Hooves, paws or boots"},
    {"mane", Hue::coat, 0x14110F, 0.45F, "A mane, a crest or hair"},
    {"tail", Hue::coat, 0, 0, "The tail"},
    {"tip", Hue::coat, 0x14110F, 0.55F, "The ends of the tail and the wings"},
    {"wing", Hue::coat, 0x14110F, 0.12F, "Wings and fins"},
    {"ear", Hue::face, 0xE0A89C, 0.6F, "Inside the ears"},
    {"nose", Hue::coat, 0x1C1819, 1, "The nose or the nostrils"},
    {"eye", Hue::coat, 0x3A2414, 1, "The iris"},
    {"pupil", Hue::coat, 0x0C0A0A, 1, "The pupil, and the rim of the eye"},
    {"mouth", Hue::coat, 0x5A2026, 1, "Inside the mouth"},
    {"tongue", Hue::coat, 0xCF6672, 1, "The tongue"},
    {"teeth", Hue::coat, 0xF6F1E0, 1, "Teeth, tusks and the glint in an eye"},
    {"horn", Hue::coat, 0xD8C8A4, 1, "Antlers and horns"},
    {"beak", Hue::coat, 0xE0A93A, 1, "A beak"},
    {"comb", Hue::coat, 0xD22F27, 1, "A comb, wattles or a helmet's plume"},
    {"metal", Hue::coat, 0x9AA1A8, 1, "Arms, armour and a machine's works"},
    {"leather", Hue::coat, 0x6B4A2C, 1, "A belt, a pack or a spear's shaft"},
    {"whisker", Hue::legs, 0, 0, "Whiskers, a beard or antennae"},
    {"udder", Hue::coat, 0xDFA49C, 1, "An udder"},
    {"glow", Hue::coat, 0xFFFFFF, 0.4F, "What gives its own light"},
});
static_assert(hue_settings.size() == static_cast<std::size_t>(Hue::glow) + 1);

inline constexpr std::size_t most_coats = 64;
inline constexpr Setting coat_weight_setting{"weight", "", {0, 1e6}, "How often it is picked"};
inline constexpr Setting stride_setting{
    "stride", "m", {0.001, 100}, "How far the body travels in one cycle, at the gait's usual speed"};
inline constexpr Setting stance_setting{
    "stance", "", {0.1, 0.9}, "Share of the cycle that a foot is planted"};

/// Calls `visit(key, form)` for each that a look can lay over itself.
void each_form(auto& look, auto visit) {
    visit("female", look.female);
    visit("male", look.male);
    visit("young", look.young);
}

/// Calls `visit(key, gait)` for each.
void each_gait(auto& gaits, auto visit) {
    visit("walk", gaits.walk);
    visit("stalk", gaits.stalk);
    visit("trot", gaits.trot);
    visit("run", gaits.run);
}

}  // namespace veld
