// Baking species, and checking their own models.
#include "cli/models.h"

#include <algorithm>

#include <fmt/format.h>

#include "cli/atomic_files.h"
#include "cli/commands.h"
#include "cli/formats.h"
#include "scenario/builtin_maps.h"
#include "veld/animator.h"
#ifdef VELD_HAS_GLTF
#include "veld/gltf.h"
#endif

namespace veld::cli {

#ifdef VELD_HAS_GLTF

namespace {

Result<std::vector<Species>> all_to_bake(const BakeOptions& options, Inputs& inputs) {
    if (!options.all && options.species.empty())
        return Error{ErrorCode::bad_input, "expected a species or --all; `veld species` lists them"};
    const Result<Map> map = options.map.empty() ? Map() : scenario::open_map(options.map);
    if (!map) return map.error();
    warn(map->warnings);
    inputs.add_models_of(map->species);
    std::vector<Species> all;
    for (const Species& species : map->species) {
        if (options.all && species.look.model.empty()) all.push_back(species);
    }
    for (const std::string& name : options.species) {
        const Result<Species> found = species_named(name, *map);
        if (!found) return found.error();
        if (!found->look.model.empty())
            return Error{ErrorCode::bad_input,
                         "there is nothing to bake: it has a model of its own, " + found->look.model,
                         {name}};
        if (std::ranges::find(all, found->id, &Species::id) != all.end())
            return Error{ErrorCode::bad_input, "two species would both be written as " + found->id + ".glb"};
        all.push_back(*found);
    }
    return all;
}

Result<Baked> bake_one(const Species& common, const BakeOptions& options, Shown shown) {
    const Species species = in_form(common, options.form.chosen());
    if (!species.look.model.empty())
        return Error{ErrorCode::bad_input,
                     "there is nothing to bake: it has a model of its own, " + species.look.model};
    if (species.id.find_first_of("/\\:") != std::string::npos)
        return Error{ErrorCode::bad_input, "the id \"" + species.id + "\" cannot be a file's name"};
    const Result<Model> model = build_model(species);
    if (!model) return model.error();
    std::vector<std::string_view> coats;
    for (const Palette& palette : model->palettes) coats.emplace_back(palette.name);
    const Result<std::size_t> coat =
        options.coat.empty() ? 0 : find_mention({options.coat, {species.id, 0, "--coat"}}, coats, "coat");
    if (!coat) return coat.error();
    return bake_model(species, *model, {shown, static_cast<std::uint32_t>(*coat), options.godot});
}

}  // namespace

int bake(const BakeOptions& options) {
    AtomicFiles::announce_stops();
    constexpr auto shown_words = std::to_array<std::string_view>({"full", "minimal", "both"});
    const auto shown = std::ranges::find(shown_words, options.show) - shown_words.begin();
    if (shown == std::ssize(shown_words))
        return refuse({ErrorCode::bad_input,
                       "--show: expected full, minimal or both, but found \"" + options.show + "\""});
    Inputs inputs;
    const Result<std::vector<Species>> all = all_to_bake(options, inputs);
    if (!all) return refuse(all.error());

    const std::string folder = options.out + (options.out.empty() || options.out.ends_with('/') ? "" : "/");
    AtomicFiles outputs(inputs);
    for (const Species& species : *all) {
        for (const char* extension : {".glb", ".rig.json"})
            outputs.plan(native_path(folder + species.id + extension));
    }
    if (const Status planned = outputs.status(); !planned) return refuse(planned.error());
    std::vector<std::string> lines;
    for (const Species& species : *all) {
        const Result<Baked> baked = bake_one(species, options, static_cast<Shown>(shown));
        if (!baked) return refuse(baked.error(), species.id);
        if (AtomicFiles::interrupted()) return AtomicFiles::abandon();
        const std::string stem = folder + species.id;
        outputs.open(native_path(stem + ".glb")) << baked->glb;
        outputs.open(native_path(stem + ".rig.json")) << baked->rig_map;
        lines.push_back(
            fmt::format("{}.glb: {} clips, {} KiB", stem, baked->clips, (baked->glb.size() + 1023) / 1024));
    }
    if (const Status written = outputs.commit(); !written) return refuse(written.error());
    for (const std::string& line : lines) print_line(line);
    return exit_done;
}

Status check_models(std::span<const Species> species, std::vector<Warning>& warnings) {
    for (const Species& each : species) {
        if (each.look.model.empty()) continue;
        const Result<Model> model = load_model(each, &warnings);
        if (!model) return model.error();
        if (const Result<Animator> animator = Animator::create(each, *model); !animator)
            return Error{animator.error().code, animator.error().message, {each.look.model}};
    }
    return {};
}

#else

int bake(const BakeOptions& /*options*/) {
    return refuse({ErrorCode::bad_input,
                   "this build has no glTF; install tinygltf, meshoptimizer and GLM, and build again"});
}

Status check_models(std::span<const Species> species, std::vector<Warning>& warnings) {
    for (const Species& each : species) {
        if (!each.look.model.empty())
            warnings.push_back({"this build has no glTF, so it was not checked", {each.look.model}});
    }
    return {};
}

#endif

}  // namespace veld::cli
