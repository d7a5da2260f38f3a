// Choosing a subject, a side and a distance.
#include "render/pictures/director.h"

#include "render/daylight.h"
#include "render/skins.h"

namespace veld::render {
namespace {

constexpr double walkers_pitch = 0.22;

struct Candidate {
    const scenario::Figure* figure = nullptr;
    dvec3 position{};
    vec3 size{};
    double interest = 1;
};

vec3 size_of(const Mesh& mesh) {
    vec3 low(0);
    vec3 high(0);
    for (const Vertex& vertex : mesh.vertices) {
        low = glm::min(low, to_glm(vertex.position));
        high = glm::max(high, to_glm(vertex.position));
    }
    return high - low;
}

double interest_in(const scenario::Figure& figure, const Ground& ground) {
    constexpr std::array<double, 3> by_kind{1, 0.15, 0.1};
    const Cue& cue = figure.cue;
    double interest = by_kind[static_cast<std::size_t>(figure.kind)];
    constexpr float running = 2.5F;  // Metres a second.
    const bool runs = !cue.airborne && glm::length(to_glm(cue.velocity)) > running;
    if (runs || cue.action == Action::bite || cue.mood == Mood::stalking) interest *= 3;
    const Surface below = ground.surface(figure.cue.position);
    return interest * (below.forest ? 0.3 : 1) * (below.water_depth > 1 ? 0.2 : 1);
}

std::vector<Candidate> candidates_among(std::span<const scenario::Figure> figures,
                                        scenario::ModelLibrary& model_library, const Ground& ground) {
    std::vector<std::optional<vec3>> sizes(model_library.size());
    std::vector<Candidate> all;
    for (const scenario::Figure& figure : figures) {
        const Result<const Model*> model = model_library.crowd().model(figure.cue.species);
        if (!model) continue;
        std::optional<vec3>& size = sizes[figure.cue.species];
        if (!size) size = size_of((*model)->full);
        all.push_back(
            {&figure, to_glm(figure.cue.position), *size * figure.cue.scale, interest_in(figure, ground)});
    }
    return all;
}

double interest_near(std::span<const Candidate> all, dvec3 centre, double radius) {
    double total = 0;
    for (const Candidate& each : all)
        total += glm::distance(each.position, centre) <= radius ? each.interest : 0;
    return total;
}

/// Those round the one with the most interesting company.
std::vector<Candidate> liveliest(std::vector<Candidate> all, std::optional<std::uint32_t> animated) {
    constexpr std::size_t most_tried = 300;
    std::vector<Candidate> wanted = all;
    std::erase_if(wanted, [&](const Candidate& each) {
        return each.figure->cue.species != animated.value_or(each.figure->cue.species);
    });
    if (wanted.empty()) return {};
    const auto company = [](const Candidate& each) { return 5.0 * glm::length(each.size); };
    const Candidate* star = &wanted.front();
    double best = -1;
    for (std::size_t index = 0; index < wanted.size(); index += wanted.size() / most_tried + 1) {
        const double score = interest_near(all, wanted[index].position, 2 + company(wanted[index])) *
                             std::sqrt(wanted[index].interest);
        if (score > best) star = &wanted[index];
        best = std::max(best, score);
    }
    // A crowd is taken in for as long as it goes on growing, and a few small things only if they would still
    // show.
    double radius = company(*star);
    const auto within = [&](double reach) {
        return interest_near(wanted, star->position, reach) / star->interest;
    };
    while (radius < 60 && radius < company(*star) * std::sqrt(within(2.2 * radius)) &&
           within(2.2 * radius) > 1.5 * within(radius))
        radius *= 1.6;
    std::erase_if(all, [&](const Candidate& each) {
        return glm::distance(each.position, star->position) > radius ||
               glm::length(each.size) < 0.3F * glm::length(star->size);
    });
    return all;
}

double top_of(const Ground& ground, dvec3 at) {
    const dvec2 place = Box::of(ground.bounds()).nearest(plan_of(at));
    const Surface surface = ground.surface({place.x, at.y, place.y});
    return surface.height + surface.water_depth;
}

/// How much trees, buildings and hills stand in the way.
double clutter(const Ground& ground, dvec3 eye, dvec3 target) {
    constexpr int steps = 16;
    double total = 0;
    for (int step = 0; step < steps; ++step) {
        const dvec3 at = glm::mix(eye, target, static_cast<double>(step) / steps);
        const Surface surface = ground.surface(to_vec3(at));
        total += at.y < surface.height + (surface.forest ? 9 : surface.obstacle) ? 1 : 0;
        total += Box::of(ground.bounds()).grown(20).holds(plan_of(at)) ? 0 : 0.5;
    }
    return total;
}

dvec3 middle_of(std::span<const Vec3> places) {
    dvec3 low = to_glm(places.front());
    dvec3 high = low;
    dvec3 sum(0);
    for (const Vec3 place : places) {
        low = glm::min(low, to_glm(place));
        high = glm::max(high, to_glm(place));
        sum += to_glm(place);
    }
    return (low + high) / 4.0 + sum / (2.0 * static_cast<double>(places.size()));
}

}  // namespace

Director::Director(const Framing& framing, const scenario::Stage& stage,
                   std::span<const scenario::Figure> figures, scenario::ModelLibrary& model_library,
                   double hour, int width, int height)
    : framing_(framing),
      camera_{
          .pitch = walkers_pitch, .field_of_view = framing.field_of_view, .width = width, .height = height} {
    const Ground& ground = stage.world().ground();
    if (!framing.focus && !framing.overview) {
        body_ = stature_ = 0;
        for (const Candidate& each :
             liveliest(candidates_among(figures, model_library, ground), framing.animated)) {
            subjects_.emplace_back(each.figure->kind, each.figure->id);
            body_ = std::max<double>(body_, glm::length(each.size));
            stature_ = std::max<double>(stature_, each.size.y);
        }
        std::ranges::sort(subjects_);
    }
    if (framing.focus) {
        target_ = {framing.focus->x, ground.default_level(), framing.focus->z};
        target_.y = top_of(ground, to_glm(target_)) + 0.5;
    } else if (subjects_.empty()) {
        take_in_map(ground);
        return;
    } else {
        const std::vector<Vec3> places = places_of_subjects(figures);
        target_ = to_vec3(middle_of(places) + dvec3(0, stature_ / 2, 0));
        const double altitude = target_.y - top_of(ground, to_glm(target_));
        if (altitude > 3) camera_.pitch = -0.22;
        if (altitude < -0.3) camera_.pitch = 0.6;
    }
    pitch_ = camera_.pitch = framing.pitch.value_or(camera_.pitch);
    choose_side(ground, figures, hour);
    place_camera(ground);
}

void Director::take_in_map(const Ground& ground) {
    const Box box = Box::of(ground.bounds());
    camera_.yaw = framing_.yaw.value_or(half_turn);
    pitch_ = camera_.pitch = framing_.pitch.value_or(0.8);
    target_ = {box.middle().x, ground.default_level(), box.middle().y};
    target_.y = top_of(ground, to_glm(target_));
    distance_ = distance_for(std::array<Vec3, 4>{{{box.low.x, target_.y, box.low.y},
                                                  {box.low.x, target_.y, box.high.y},
                                                  {box.high.x, target_.y, box.low.y},
                                                  {box.high.x, target_.y, box.high.y}}}) *
                0.88;
    place_camera(ground);
}

void Director::choose_side(const Ground& ground, std::span<const scenario::Figure> figures, double hour) {
    constexpr int sides = 24;
    Uniforms daylight;
    set_daylight(daylight, hour, {});
    const double light_yaw = std::atan2(daylight.light_way.x, daylight.light_way.z);
    const std::vector<Vec3> places = places_of_subjects(figures);
    double best = -1e9;
    std::pair<double, double> chosen;
    for (int side = 0; side < sides; ++side) {
        camera_.yaw = framing_.yaw.value_or(full_turn * static_cast<double>(side) / sides);
        const double distance = framing_.distance.value_or(places.empty() ? distance_ : distance_for(places));
        camera_.orbit(target_, distance);
        // Best is the light from over a shoulder, and animals that are side on and coming nearer.
        double score = -std::cos(camera_.yaw - light_yaw) +
                       0.5 * std::abs(std::sin(camera_.yaw - light_yaw)) -
                       clutter(ground, to_glm(camera_.eye), to_glm(target_)) - 2 * std::log(distance);
        for (const scenario::Figure& figure : figures) {
            if (!std::ranges::binary_search(subjects_, std::pair(figure.kind, figure.id))) continue;
            const double toward = -glm::dot(dvec3(std::sin(figure.cue.yaw), 0, std::cos(figure.cue.yaw)),
                                            to_glm(camera_.forward()));
            score -= 2.5 * std::abs(toward - 0.35) / static_cast<double>(subjects_.size());
        }
        if (score > best) chosen = {camera_.yaw, distance};
        best = std::max(best, score);
    }
    std::tie(camera_.yaw, distance_) = chosen;
}

std::vector<Vec3> Director::places_of_subjects(std::span<const scenario::Figure> figures) const {
    std::vector<Vec3> places;
    for (const scenario::Figure& figure : figures) {
        if (std::ranges::binary_search(subjects_, std::pair(figure.kind, figure.id)))
            places.push_back(figure.cue.position);
    }
    return places;
}

double Director::distance_for(std::span<const Vec3> places) const {
    const View axes(camera_, 1, 2);
    double distance = 2.6 * body_;
    for (const Vec3 place : places) {
        const vec3 way(to_glm(place) - to_glm(target_));
        const dvec2 aside = dvec2(std::abs(glm::dot(way, axes.right)), std::abs(glm::dot(way, axes.up))) +
                            dvec2(0.6 * body_, 0.2 * body_);
        distance =
            std::max(distance, 1.12 * std::max(aside.x / axes.spread.x, aside.y / (0.72 * axes.spread.y)) -
                                   glm::dot(way, axes.forward));
    }
    return distance;
}

void Director::place_camera(const Ground& ground) {
    const dvec3 target = to_glm(target_) + dvec3(0, framing_.lift, 0);
    const double distance = framing_.distance.value_or(distance_);
    camera_.pitch = pitch_;
    camera_.orbit(to_vec3(target), distance);
    const dvec3 eye = to_glm(camera_.eye);
    const double lowest = top_of(ground, eye) + std::clamp(0.08 * distance, 0.3, 1.5);
    if (eye.y < lowest) {
        camera_.eye.y = lowest;
        camera_.pitch = std::atan2(lowest - target.y, glm::distance(plan_of(eye), plan_of(target)));
    }
    // Left to itself, it puts walkers below the middle, which lets in the sky.
    if (!framing_.pitch && pitch_ == walkers_pitch) camera_.pitch -= 0.14 * camera_.field_of_view;
}

void Director::track(const Ground& ground, std::span<const scenario::Figure> figures, double seconds) {
    const std::vector<Vec3> places = places_of_subjects(figures);
    if (places.empty()) return;
    target_ = to_vec3(glm::mix(to_glm(target_), middle_of(places) + dvec3(0, stature_ / 2, 0),
                               1 - std::exp(-seconds / 0.45)));
    distance_ =
        glm::mix(distance_, std::min(distance_for(places), 2.5 * distance_), 1 - std::exp(-seconds / 1.5));
    place_camera(ground);
}

}  // namespace veld::render
