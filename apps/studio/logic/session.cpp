// Runs the timeline in step with the display.
#include "studio/logic/session.h"

#include <algorithm>
#include <chrono>

#include "scenario/geometry.h"
#include "studio/logic/event_words.h"
#include "studio/logic/player.h"
#include "veld/authoring.h"

namespace veld::studio {
namespace {

constexpr std::size_t tick_costs_kept = 150;
/// Seconds of a frame that its ticks may take.
constexpr double ticking_budget = 0.04;
/// Seconds from the start within which the camera still goes to animals that appear.
constexpr double patience = 5;

std::string written_species(const Map& map) {
    std::string all;
    for (const Species& species : map.species) {
        const Result<std::string> written = write_species(species, map.behaviours);
        all += species.id + species.look.model + (written ? *written : std::string());
    }
    return all;
}

/// For a map whose animals are yet to come: its first person, or else all of it.
SubjectBounds empty_scene(const scenario::Stage& stage) {
    constexpr double neighbourhood = 40;
    const Ground& ground = stage.world().ground();
    const auto [low, high] = ground.bounds();
    const double radius = scenario::distance(low, high) / 3;
    if (!stage.cast().people().empty())
        return {stage.cast().people()[0].position, std::min(radius, neighbourhood)};
    return {top_at(ground, scenario::along(low, scenario::between(low, high), 0.5)), radius};
}

}  // namespace

void Session::dress() {
    ++edition_;
    animated_.reset();
    if (std::string species = written_species(stage().map());
        species != dressed_species_ || !model_library_) {
        model_library_ = std::make_unique<scenario::ModelLibrary>(stage().map().species);
        dressed_species_ = std::move(species);
        model_trouble_.clear();
    }
    animated_ = std::make_unique<scenario::AnimatedScene>(*model_library_);
    observe();
}

void Session::observe() {
    // Past this many, only the animals around the camera get figures.
    constexpr std::size_t crowd = 3000;
    constexpr double least_reach = 150;
    constexpr double everywhere = 1e9;
    const bool crowded = stage().world().animals().size() > crowd;
    animated_->confine(scenario::flat(cameras.viewpoint().target),
                       crowded
                           ? std::max(least_reach, std::min(cameras.viewpoint().distance, 4 * least_reach))
                           : everywhere);
    observed_deeds_ = timeline_->deeds_done();
    const Status observed = animated_->observe(stage());
    if (observed || describe(observed.error()) == model_trouble_) return;
    news_.push_back(model_trouble_ = describe(observed.error()));
}

Status Session::rebuild(Map map, std::vector<Warning>* warnings) {
    Result<std::unique_ptr<Timeline>> timeline = Timeline::open(std::move(map), warnings);
    if (!timeline) return timeline.error();
    timeline_ = *std::move(timeline);
    selected = followed_ = {};
    awaiting_animals_ = false;
    if (cameras.kind() == CameraKind::follow) cameras.set_kind(CameraKind::orbit, ground());
    dress();
    return {};
}

Status Session::open(Map map, std::vector<Warning>* warnings) {
    if (Status built = rebuild(std::move(map), warnings); !built) return built;
    cameras = {};
    tick_costs_.clear();
    seconds_a_tick_ = 0;
    camera_wakes = stage().world().region_count() > 0;
    if (!show_next()) {
        constexpr double pitch = 0.7;
        Viewpoint view = view_of(empty_scene(stage()), ground());
        view.pitch = pitch;
        cameras.glide_to(view);
        awaiting_animals_ = true;
    }
    cameras.arrive();
    return {};
}

Status Session::reload_species(Map map) {
    if (Status reloaded = timeline_->reload_species(std::move(map)); !reloaded) return reloaded;
    dress();
    return {};
}

Status Session::tick(bool observed) {
    return timeline_->step([&] {
        tick_costs_.push_back(static_cast<float>(stage().tick_microseconds()));
        if (tick_costs_.size() > tick_costs_kept) tick_costs_.pop_front();
        for (const Event& event : stage().world().events()) {
            if (std::string news = news_of(event, stage()); !news.empty()) news_.push_back(std::move(news));
        }
        if (observed) observe();
    });
}

Status Session::run(double seconds) {
    const Vec2 focus = scenario::flat(cameras.viewpoint().target);
    timeline_->stage().set_focus(focus);
    Status status = keep_awake(*timeline_, camera_wakes ? std::optional(focus) : std::nullopt);

    const double rate = stage().tick_rate();
    const std::uint32_t due = pacing.advance(seconds, stage().tick_rate());
    const auto affordable = static_cast<std::uint32_t>(ticking_budget / std::max(seconds_a_tick_, 1e-6)) + 1;
    const std::uint32_t ticks = std::min(due, affordable);
    const auto start = std::chrono::steady_clock::now();
    // The figures are drawn between the last two.
    for (std::uint32_t left = ticks; left > 0 && status; --left) status = tick(left <= 2);
    if (ticks > 0) {
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        seconds_a_tick_ = std::lerp(seconds_a_tick_, taken.count() / ticks, 0.3);
    }
    const double wanted = pacing.paused ? 0 : std::min(seconds, Pacing::longest_frame) * pacing.speed();
    const double simulated = ticks < due ? ticks / rate : wanted;
    if (!pacing.paused && seconds > 0)
        real_speed_ = std::lerp(real_speed_, simulated / seconds, std::min(1.0, 3 * seconds));
    // People come, go and mount while time stands still.
    if (pacing.paused && timeline_->deeds_done() != observed_deeds_) observe();
    animated_->interpolate(static_cast<float>(pacing.share()));
    aim_camera(seconds);
    if (!status) pacing.paused = true;
    return status;
}

void Session::aim_camera(double seconds) {
    if (awaiting_animals_) awaiting_animals_ = stage().world().time() < patience && !show_next();
    const std::optional<SubjectBounds> subject =
        cameras.kind() == CameraKind::follow ? drawn(followed_) : std::nullopt;
    const bool group = followed_.kind == Subject::Kind::herd || followed_.kind == Subject::Kind::flock;
    cameras.update(seconds, ground(), subject ? std::optional(subject->centre) : std::nullopt, !group);
}

std::optional<SubjectBounds> Session::drawn(const Subject& subject) const {
    std::optional<SubjectBounds> found = locate(stage(), subject);
    if (!found) return found;
    const std::vector<scenario::Person>& people = stage().cast().people();
    const auto is_it = [&](const scenario::Figure& figure) {
        if (figure.kind == scenario::FigureKind::person)
            return subject.kind == Subject::Kind::person && figure.id < people.size() &&
                   people[figure.id].role.name == subject.name;
        const bool animal = figure.kind == scenario::FigureKind::animal;
        return figure.id == subject.id &&
               subject.kind == (animal ? Subject::Kind::animal : Subject::Kind::creature);
    };
    if (const auto figure = std::ranges::find_if(figures(), is_it); figure != figures().end())
        found->centre = {figure->cue.position.x, found->centre.y, figure->cue.position.z};
    return found;
}

Status Session::nudge(int ticks) {
    pacing.paused = true;
    if (ticks < 0) return seek(timeline_->now() - std::min<std::uint64_t>(timeline_->now(), -ticks));
    for (; ticks > 0; --ticks) {
        if (Status ticked = tick(true); !ticked) return ticked;
    }
    return {};
}

Status Session::seek(std::uint64_t tick) {
    tick = std::clamp(tick, timeline_->first(), timeline_->last());
    if (tick == timeline_->now()) return {};
    // The figures are drawn between the last two ticks.
    Status status = timeline_->seek(tick - std::min<std::uint64_t>(tick, 1));
    animated_->clear();
    observe();
    while (status && timeline_->now() < tick) {
        status = timeline_->step([&] { observe(); });
    }
    return status;
}

void Session::follow(const Subject& subject, bool reframe) {
    const std::optional<SubjectBounds> where = locate(stage(), subject);
    if (!where) return;
    followed_ = subject;
    cameras.set_kind(CameraKind::follow, ground());
    if (reframe) cameras.glide_to(view_of(*where, ground()));
}

bool Session::show_next(std::optional<std::uint16_t> species) {
    const std::vector<Subject> all = sights(stage(), species);
    if (all.empty()) return false;
    const auto shown = std::ranges::find(all, followed_);
    follow(shown == all.end() || shown + 1 == all.end() ? all.front() : *(shown + 1), true);
    return true;
}

void Session::set_camera(CameraKind kind) {
    awaiting_animals_ = false;
    if (kind != CameraKind::follow) return cameras.set_kind(kind, ground());
    const bool from_afar = cameras.kind() == CameraKind::top || cameras.kind() == CameraKind::fly;
    for (const Subject& subject : {selected, followed_}) {
        if (locate(stage(), subject)) return follow(subject, from_afar || subject != followed_);
    }
    show_next();
}

}  // namespace veld::studio
