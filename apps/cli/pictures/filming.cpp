// `veld shot`, and `veld scenario --render`.
#include <chrono>
#include <numbers>

#include <epoxy/gl.h>
#include <fmt/format.h>

#include "cli/pictures/writing.h"
#include "render/context.h"
#include "render/pictures/director.h"
#include "render/renderer.h"
#include "scenario/builtin_maps.h"
#include "scenario/timing.h"

namespace veld::cli {
namespace {

/// The least seconds for which figures are animated before the first frame, for gaits and falls to settle.
constexpr double run_up = 4;
/// That begins on a multiple of this many seconds, so that shots a moment apart show one stride going on.
constexpr double run_up_grid = 30;

render::Quality quality_named(const std::string& name, const render::Context& context) {
    if (name == "medium") return render::Quality::medium();
    return name == "low" || (name.empty() && context.software()) ? render::Quality::low()
                                                                 : render::Quality::high();
}

Result<render::Framing> framing_of(const FilmOptions& options, const Map& map) {
    constexpr double degree = std::numbers::pi / 180;
    render::Framing framing{.overview = options.overview,
                            .distance = options.distance,
                            .field_of_view = options.field_of_view * degree,
                            .lift = options.lift};
    if (options.focus) framing.focus = Vec2{options.focus->x * map.unit, options.focus->z * map.unit};
    if (options.yaw) framing.yaw = *options.yaw * degree;
    if (options.pitch) framing.pitch = *options.pitch * degree;
    if (options.follow.empty()) return framing;
    const Result<Species> followed = look_up_species(map, options.follow);
    if (!followed) return Error{ErrorCode::bad_input, "--follow: " + followed.error().message};
    framing.animated = scenario::species_index(map, followed->id);
    return framing;
}

/// A stage with a camera on it.
class Film {
public:
    Film(const FilmOptions& options, const Map& map)
        : options_(&options), model_library_(map.species), animated_(model_library_) {}

    Status open(Map map, scenario::StageSettings settings) {
        const Result<render::Framing> framing = framing_of(*options_, map);
        if (!framing) return framing.error();
        framing_ = *framing;
        settings.focus = framing_.focus;
        map.weather.rain = options_->rain.value_or(map.weather.rain);
        std::vector<Warning> warnings;
        Result<scenario::Stage> opened = scenario::Stage::open(std::move(map), settings, &warnings);
        if (!opened) return opened.error();
        warn(warnings);
        stage_ = std::make_unique<scenario::Stage>(*std::move(opened));

        Result<std::unique_ptr<render::Context>> context = render::Context::open_hidden();
        if (!context) return context.error();
        context_ = *std::move(context);
        Result<render::Renderer> renderer =
            render::Renderer::create(quality_named(options_->quality, *context_));
        if (!renderer) return renderer.error();
        renderer_ = std::make_unique<render::Renderer>(*std::move(renderer));
        renderer_->set_scene(stage_->map(), stage_->world().ground());
        canvas_ = std::make_unique<render::Canvas>(options_->size.width, options_->size.height);
        return animated_.observe(*stage_);
    }

    /// Runs to the first tick at or after a time, and brings the figures to that very time.
    Status run_to(double seconds, scenario::ScenarioRunner* judge = nullptr) {
        const double tick = 1.0 / stage_->tick_rate();
        const Ground& ground = stage_->world().ground();
        const auto catch_up = [&] {
            const double now = std::min(seconds, stage_->world().time());
            if (now > shown_) {
                animated_.interpolate(static_cast<float>(1 - (stage_->world().time() - now) / tick));
                // Until there is a camera, all are animated. After that, each frame that is drawn moves them
                // on.
                if (!director_) model_library_.show_all(animated_.figures(), ground, now);
            }
            shown_ = now;
        };
        catch_up();
        while (stage_->world().ticks() < stage_->ticks_in(seconds)) {
            if (Status stepped = stage_->step(); !stepped) return stepped;
            if (judge != nullptr) judge->observe(*stage_);
            if (!director_ &&
                stage_->world().time() < std::floor((seconds - run_up) / run_up_grid) * run_up_grid) {
                animated_.clear();
                continue;
            }
            if (Status seen = animated_.observe(*stage_); !seen) return seen;
            catch_up();
        }
        return {};
    }

    /// The first call chooses the subject.
    Status draw(bool patient) {
        render::Frame frame = renderer_->follow(*stage_);
        frame.hour = options_->hour.value_or(frame.hour);
        frame.time = shown_;
        frame.figures = animated_.figures();
        frame.wardrobe = &model_library_;
        frame.patient = patient;
        if (director_) {
            director_->track(stage_->world().ground(), frame.figures, 1 / options_->frames_a_second);
        } else if (framing_.animated &&
                   std::ranges::count(frame.figures, framing_.animated, [](const scenario::Figure& figure) {
                       return figure.cue.species;
                   }) == 0) {
            return Error{ErrorCode::bad_input, fmt::format("--follow: there is no {} on the map at {:g} s",
                                                           options_->follow, shown_)};
        } else {
            director_ =
                std::make_unique<render::Director>(framing_, *stage_, frame.figures, model_library_,
                                                   frame.hour, options_->size.width, options_->size.height);
        }
        frame.camera = director_->camera();
        canvas_->bind();
        return renderer_->draw(frame);
    }

    [[nodiscard]] const scenario::Stage& stage() const { return *stage_; }
    [[nodiscard]] const render::Stats& stats() const { return renderer_->stats(); }
    [[nodiscard]] const std::string& device() const { return context_->device(); }
    [[nodiscard]] render::Image picture() const { return canvas_->read(); }

private:
    const FilmOptions* options_;
    render::Framing framing_;
    scenario::ModelLibrary model_library_;
    scenario::AnimatedScene animated_;
    std::unique_ptr<scenario::Stage> stage_;
    std::unique_ptr<render::Context> context_;
    std::unique_ptr<render::Renderer> renderer_;
    std::unique_ptr<render::Canvas> canvas_;
    std::unique_ptr<render::Director> director_;
    double shown_ = 0;
};

Status take_shot(const ShotOptions& options, const Map& map, const Inputs& inputs) {
    const FilmOptions& settings = options.film;
    const double count = std::max(1.0, std::round(options.seconds * settings.frames_a_second));
    if (const Result<render::Format> format = render::format_of(options.out, count > 1); !format)
        return format.error();
    if (count * settings.size.width * settings.size.height > most_pixels) {
        return Error{
            ErrorCode::bad_input,
            fmt::format("{} frames of {} x {} are over {} million pixels; lower --seconds, --fps or --size",
                        count, settings.size.width, settings.size.height, most_pixels / 1e6)};
    }
    if (Status free = inputs.check_output(native_path(options.out)); !free) return free;
    Film film(settings, map);
    Status status = film.open(map, options.stage);
    // Opening it has read the models, and their textures are known only now.
    if (status) status = inputs.check_output(native_path(options.out));
    std::vector<render::Image> frames;
    while (status && static_cast<double>(frames.size()) < count) {
        status = film.run_to(options.at + static_cast<double>(frames.size()) / settings.frames_a_second);
        if (status) status = film.draw(true);
        if (status) frames.push_back(film.picture());
    }
    return status ? write_picture(inputs, options.out, frames, settings.frames_a_second) : status;
}

}  // namespace

int shot(const ShotOptions& options) {
    AtomicFiles::announce_stops();
    Inputs inputs;
    const Result<Map> map = scenario::open_map(options.map);
    if (!map) return refuse(map.error());
    warn(map->warnings);
    inputs.add_models_of(map->species);
    const Status taken = take_shot(options, *map, inputs);
    return taken ? exit_done : refuse(taken.error());
}

Result<std::vector<scenario::Verdict>> render_scenario(const Map& map,
                                                       const scenario::StageSettings& settings,
                                                       const FilmOptions& options) {
    Film film(options, map);
    // The first frame compiles the shaders and makes the land, so it is not timed.
    Status status = film.open(map, settings);
    if (status) status = film.draw(true);
    if (!status) return status.error();
    scenario::ScenarioRunner judge(film.stage());
    scenario::Timing timing;
    render::Stats most;
    const double seconds = map.staging.seconds.value_or(scenario::default_seconds);
    const auto frames = static_cast<std::uint64_t>(std::ceil(seconds * options.frames_a_second));
    for (std::uint64_t frame = 1; frame <= frames; ++frame) {
        status = film.run_to(std::min(static_cast<double>(frame) / options.frames_a_second, seconds), &judge);
        const auto start = std::chrono::steady_clock::now();
        if (status) status = film.draw(false);
        if (!status) return status.error();
        glFinish();
        timing.add(
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
        most.draw_calls = std::max(most.draw_calls, film.stats().draw_calls);
        most.triangles = std::max(most.triangles, film.stats().triangles);
    }
    const auto budget = std::ranges::find(map.staging.expectations, "frame_budget", &Expectation::kind);
    std::vector<scenario::Verdict> verdicts = judge.verdicts();
    verdicts.push_back({"frames",
                        {scenario::Outcome::reported,
                         fmt::format("{} at {} x {} on {}: median {:.1f} ms, 95% within {:.1f} ms{}; at most "
                                     "{} draw calls and {} triangles",
                                     frames, options.size.width, options.size.height, film.device(),
                                     timing.percentile(0.5) / 1000, timing.percentile(0.95) / 1000,
                                     budget == map.staging.expectations.end()
                                         ? ""
                                         : fmt::format(", of a budget of {} ms", budget->milliseconds),
                                     most.draw_calls, most.triangles)}});
    return verdicts;
}

}  // namespace veld::cli
