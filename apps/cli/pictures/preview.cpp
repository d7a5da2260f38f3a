// `veld preview`: strips, loops and galleries.
#include <deque>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/formats.h"
#include "cli/pictures/writing.h"
#include "render/context.h"
#include "render/pictures/portraits.h"
#include "render/pictures/sheets.h"
#include "scenario/builtin_maps.h"

namespace veld::cli {
namespace {

using render::Image;
using render::PreviewPose;

constexpr std::array<std::string_view, 3> side_names{"side", "quarter", "front"};
constexpr std::uint32_t default_samples = 8;
constexpr double loop_rate = 25;
constexpr int gutter = 2;
constexpr render::Type faint_type{13, false, 0x4C5660};

struct PreviewSubject {
    Species species;
    scenario::AnimatedModel animated;
};

struct Portrait {
    const PreviewSubject* subject = nullptr;
    PreviewPose posed;
};

Result<std::deque<PreviewSubject>> sitters_of(const PreviewOptions& options) {
    if (!options.all && options.species.empty())
        return Error{ErrorCode::bad_input, "expected a species or --all; `veld species` lists them"};
    const Result<Map> map = options.map.empty() ? Map() : scenario::open_map(options.map);
    if (!map) return map.error();
    warn(map->warnings);
    std::vector<Species> all = options.all ? map->species : std::vector<Species>();
    for (const std::string& name : options.species) {
        const Result<Species> found = species_named(name, *map);
        if (!found) return found.error();
        all.push_back(*found);
    }
    std::deque<PreviewSubject> sitters;
    for (const Species& species : all) {
        if (species.id.find_first_of("/\\:") != std::string::npos)
            return Error{ErrorCode::bad_input, "the id \"" + species.id + "\" cannot be a file's name"};
        Result<scenario::AnimatedModel> animated =
            scenario::AnimatedModel::of(in_form(species, options.form.chosen()));
        if (!animated) return animated.error();
        if (options.eaten > 0)
            animated->model = eaten_model(animated->model, static_cast<float>(options.eaten));
        sitters.push_back({species, *std::move(animated)});
    }
    return sitters;
}

/// Those that were asked for, of the ones that it has. In a gallery it has one, which is its usual one unless
/// told.
std::vector<ClipInfo> clips_of(const PreviewSubject& subject, const PreviewOptions& options) {
    const std::span<const ClipInfo> own = subject.animated.animator.clips();
    std::vector<ClipInfo> clips;
    std::ranges::copy_if(own, std::back_inserter(clips), [&](const ClipInfo& info) {
        return options.clips.empty() ? !options.gallery
                                     : std::ranges::count(options.clips, name_of(info.clip)) > 0;
    });
    if (!options.gallery || !clips.empty() || own.empty()) return clips;
    const bool winged = subject.animated.model.rig.plan == Anatomy::insect || subject.species.body.flies;
    const auto usual = std::ranges::find(own, winged ? Clip::flap : Clip::idle, &ClipInfo::clip);
    return {usual != own.end() ? *usual : own.front()};
}

Result<std::vector<std::uint32_t>> coats_of(const PreviewSubject& subject, const std::string& name) {
    const std::vector<Palette>& palettes = subject.animated.model.palettes;
    std::vector<std::uint32_t> coats;
    std::string known;
    for (std::uint32_t index = 0; index < palettes.size(); ++index) {
        if (name.empty() ? index == 0 : name == "all" || name == palettes[index].name) coats.push_back(index);
        if (!palettes[index].name.empty()) known += palettes[index].name + ", ";
    }
    if (!coats.empty()) return coats;
    return Error{ErrorCode::bad_input, fmt::format("--coat: expected {}{}all for {}, but found \"{}\"", known,
                                                   known.empty() ? "" : "or ", subject.species.id, name)};
}

Status check_clips(const std::deque<PreviewSubject>& sitters, const PreviewOptions& options) {
    std::vector<std::string_view> known;
    for (const PreviewSubject& subject : sitters) {
        for (const ClipInfo& info : subject.animated.animator.clips()) {
            if (std::ranges::count(known, name_of(info.clip)) == 0) known.emplace_back(name_of(info.clip));
        }
    }
    for (const std::string& name : options.clips) {
        if (std::ranges::count(known, name) == 0)
            return Error{ErrorCode::bad_input, fmt::format("--clip: expected one of {}, but found \"{}\"",
                                                           fmt::join(known, ", "), name)};
    }
    return {};
}

std::vector<render::Side> sides_of(const PreviewOptions& options) {
    std::vector<render::Side> sides;
    for (std::size_t side = 0; side < side_names.size(); ++side) {
        const bool usual = (!options.gallery && options.animate.empty()) || side_names[side] == "quarter";
        if (options.views.empty() ? usual : std::ranges::count(options.views, side_names[side]) > 0)
            sides.push_back(static_cast<render::Side>(side));
    }
    return sides;
}

Result<std::vector<Portrait>> portraits_of(const std::deque<PreviewSubject>& sitters,
                                           const PreviewOptions& options) {
    if (const Status known = check_clips(sitters, options); !known) return known.error();
    std::vector<Portrait> all;
    for (const PreviewSubject& subject : sitters) {
        const Result<std::vector<std::uint32_t>> coats = coats_of(subject, options.coat);
        if (!coats) return coats.error();
        for (const std::uint32_t coat : *coats) {
            for (const ClipInfo& clip : clips_of(subject, options)) {
                for (const render::Side side : sides_of(options))
                    all.push_back(
                        {&subject,
                         {&subject.animated, clip, side, coat, options.minimal, !options.animate.empty()}});
            }
        }
    }
    return all;
}

/// In rows of even length, below a band for a title.
Image lay_out(const std::vector<Image>& cells, std::size_t most_columns, int band) {
    const std::size_t rows = (cells.size() + most_columns - 1) / most_columns;
    const std::size_t columns = (cells.size() + rows - 1) / rows;
    const int across = cells.front().width + gutter;
    const int down = cells.front().height + gutter;
    Image page = render::blank_image(static_cast<int>(columns) * across - gutter,
                                     band + static_cast<int>(rows) * down - gutter, 0xF6F7F8);
    for (std::size_t index = 0; index < cells.size(); ++index)
        render::paste(page, cells[index], static_cast<int>(index % columns) * across,
                      band + static_cast<int>(index / columns) * down);
    return page;
}

void write_title(Image& page, const std::string& name, const std::string& rest) {
    const int end = render::write_text(page, name, 8, page.width - 4, 20, {15, true});
    render::write_text(page, rest, end + 8, page.width - 4, 20, faint_type);
}

std::string preview_path(const PreviewOptions& options, const std::string& name) {
    return options.out + (options.out.empty() || options.out.ends_with('/') ? "" : "/") + name;
}

/// Of the file that shows it: the gallery, or one of its own.
std::string portrait_path(const PreviewOptions& options, const Portrait& portrait) {
    if (options.gallery) return preview_path(options, "gallery.png");
    const PreviewPose& posed = portrait.posed;
    return preview_path(options,
                        fmt::format("{}{}{}_{}_{}.{}", portrait.subject->species.id,
                                    options.coat == "all" ? fmt::format("_{}", posed.palette + 1) : "",
                                    options.minimal ? "_minimal" : "", name_of(posed.clip.clip),
                                    side_names[static_cast<std::size_t>(posed.side)],
                                    options.animate.empty() ? "png" : options.animate));
}

/// Each picture is put in place as it is made, so all are checked before the first.
Status check_portrait_paths(const PreviewOptions& options, std::span<const Portrait> all,
                            const Inputs& inputs) {
    AtomicFiles outputs(inputs);
    for (const Portrait& portrait : all.first(options.gallery ? 1 : all.size()))
        outputs.plan(native_path(portrait_path(options, portrait)));
    return outputs.status();
}

class Previewer {
public:
    Previewer(const PreviewOptions& options, const Inputs& inputs)
        : options_(&options), inputs_(&inputs), portraits_(options.size.width, options.size.height) {}

    Status write_clip(const Portrait& portrait) {
        const ClipInfo& clip = portrait.posed.clip;
        const bool moving = !options_->animate.empty();
        const std::uint32_t count = options_->samples.value_or(
            moving ? static_cast<std::uint32_t>(std::clamp(clip.seconds * loop_rate, 8.0, 100.0))
                   : default_samples);
        if (Status fits = check_size(count); !fits) return fits;
        if (Status seated = portraits_.seat(portrait.posed); !seated) return seated;
        const std::string& id = portrait.subject->species.id;
        const std::string_view side = side_names[static_cast<std::size_t>(portrait.posed.side)];
        std::vector<Image> cells;
        for (std::uint32_t index = 0; index < count; ++index) {
            const float phase =
                static_cast<float>(index) / static_cast<float>(clip.loop || count == 1 ? count : count - 1);
            Result<Image> cell = portraits_.draw(phase);
            if (!cell) return cell.error();
            if (moving) write_title(*cell, id, name_of(clip.clip));
            if (!moving)
                render::write_text(*cell, fmt::format("{:.2f}", phase), 8, cell->width, 18, faint_type);
            cells.push_back(*std::move(cell));
        }
        const std::string path = portrait_path(*options_, portrait);
        if (moving) return write_picture(*inputs_, path, cells, std::min(count / double{clip.seconds}, 50.0));
        Image page = lay_out(cells, columns_or(count < 20 ? default_samples : 6), 30);
        write_title(page, id + " " + name_of(clip.clip),
                    fmt::format("{}{}   {}", side, coat_of(portrait), facts_of(portrait.posed)));
        return write_picture(*inputs_, path, {&page, 1});
    }

    Status write_gallery(const std::vector<Portrait>& all) {
        if (Status fits = check_size(all.size()); !fits) return fits;
        std::vector<Image> cells;
        for (const Portrait& portrait : all) {
            if (Status seated = portraits_.seat(portrait.posed); !seated) return seated;
            const ClipInfo& clip = portrait.posed.clip;
            const float telling = clip.contact > 0 ? clip.contact : 0.4F;
            const bool ends_still = stand_in_for(clip.clip) == Clip::death;
            Result<Image> cell = portraits_.draw(ends_still ? 1 : (clip.loop ? 0.1F : telling));
            if (!cell) return cell.error();
            const std::string coat =
                options_->coat.empty()
                    ? ""
                    : portrait.subject->animated.model.palettes[portrait.posed.palette].name + " ";
            write_title(*cell, portrait.subject->species.id,
                        coat + (options_->clips.empty() ? "" : name_of(clip.clip)));
            cells.push_back(*std::move(cell));
        }
        const Image page = lay_out(cells, columns_or(6), 0);
        return write_picture(*inputs_, portrait_path(*options_, all.front()), {&page, 1});
    }

private:
    [[nodiscard]] Status check_size(std::size_t cells) const {
        if (static_cast<double>(cells) * options_->size.width * options_->size.height <= most_pixels / 4)
            return {};
        return Error{
            ErrorCode::bad_input,
            fmt::format("{} pictures of {} x {} are too many pixels for one file; lower --size or --samples",
                        cells, options_->size.width, options_->size.height)};
    }
    [[nodiscard]] std::size_t columns_or(std::size_t usual) const {
        return options_->columns > 0 ? options_->columns : usual;
    }
    [[nodiscard]] std::string coat_of(const Portrait& portrait) const {
        return options_->coat.empty()
                   ? ""
                   : ", " + portrait.subject->animated.model.palettes[portrait.posed.palette].name;
    }
    [[nodiscard]] static std::string facts_of(const PreviewPose& posed) {
        const ClipInfo& clip = posed.clip;
        const Model& model = posed.animated->model;
        std::string facts = fmt::format("{:.2f} s, {}", clip.seconds, clip.loop ? "looped" : "once");
        if (clip.stride > 0) facts += fmt::format(", stride {:.2f} m at {:.2f} m/s", clip.stride, clip.speed);
        if (clip.contact > 0) facts += fmt::format(", contact at {:.2f}", clip.contact);
        return facts + fmt::format("   {} triangles",
                                   (posed.minimal ? model.minimal : model.full).indices.size() / 3);
    }

    const PreviewOptions* options_;
    const Inputs* inputs_;
    render::Portraits portraits_;
};

}  // namespace

int preview(const PreviewOptions& options) {
    AtomicFiles::announce_stops();
    const Inputs inputs;
    const Result<std::deque<PreviewSubject>> sitters = sitters_of(options);
    if (!sitters) return refuse(sitters.error());
    const Result<std::vector<Portrait>> all = portraits_of(*sitters, options);
    if (!all) return refuse(all.error());
    if (all->empty()) return refuse({ErrorCode::bad_input, "there is no clip to draw"});
    if (const Status free = check_portrait_paths(options, *all, inputs); !free) return refuse(free.error());
    AtomicFiles::announce_stops();
    const Result<std::unique_ptr<render::Context>> context = render::Context::open_hidden();
    if (!context) return refuse(context.error());
    Previewer previewer(options, inputs);
    Status status = options.gallery ? previewer.write_gallery(*all) : Status();
    for (std::size_t index = 0; status && !options.gallery && index < all->size(); ++index)
        status = previewer.write_clip((*all)[index]);
    return status ? exit_done : refuse(status.error());
}

}  // namespace veld::cli
