// All that the studio shows, without a window: a timeline, its figures, the camera and what is selected.
#pragma once

#include "render/frame.h"
#include "scenario/animated_scene.h"
#include "studio/logic/pacing.h"
#include "studio/logic/subjects.h"
#include "studio/logic/timeline.h"

namespace veld::studio {

class Session {
public:
    Pacing pacing;
    Cameras cameras;
    Subject selected;
    /// Whether the camera is an anchor. That changes results, so it starts off unless the map has regions.
    bool camera_wakes = false;

    // A call that fails leaves the world as it was. Nothing else may be called before the first `open`.
    /// With the camera following the best group to watch.
    Status open(Map map, std::vector<Warning>* warnings = nullptr);
    /// With the camera where it is.
    Status rebuild(Map map, std::vector<Warning>* warnings = nullptr);
    Status reload_species(Map map);

    /// One frame of real time. It runs fewer ticks than are due if they would take too long.
    Status run(double seconds);
    /// Pauses, and goes forward or back by ticks.
    Status nudge(int ticks);
    Status seek(std::uint64_t tick);

    void set_camera(CameraKind kind);
    /// The follow camera, from where it is, or with `reframe`, from a good view of the subject.
    void follow(const Subject& subject, bool reframe);
    /// Follows the next group, of one species or of any. False if there is none.
    bool show_next(std::optional<std::uint16_t> species = {});
    [[nodiscard]] const Subject& followed() const { return followed_; }
    /// Where a subject is drawn in this frame.
    [[nodiscard]] std::optional<SubjectBounds> drawn(const Subject& subject) const;

    [[nodiscard]] Timeline& timeline() { return *timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
    [[nodiscard]] const scenario::Stage& stage() const { return timeline_->stage(); }
    [[nodiscard]] const Ground& ground() const { return stage().world().ground(); }
    [[nodiscard]] std::span<const scenario::Figure> figures() const { return animated_->figures(); }
    [[nodiscard]] scenario::ModelLibrary& model_library() { return *model_library_; }
    /// Goes up whenever the map or its species have changed.
    [[nodiscard]] std::uint64_t edition() const { return edition_; }
    /// The microseconds of the world's latest ticks, oldest first.
    [[nodiscard]] const std::deque<float>& tick_costs() const { return tick_costs_; }
    /// The speed that it has lately kept up, which may be less than the pacing's.
    [[nodiscard]] double real_speed() const { return real_speed_; }
    /// The labels of waves, what kept animals have done, and models that could not be made, since this was
    /// last called.
    [[nodiscard]] std::vector<std::string> take_news() { return std::exchange(news_, {}); }

private:
    void dress();
    void observe();
    Status tick(bool observed);
    void aim_camera(double seconds);

    std::unique_ptr<Timeline> timeline_;
    std::unique_ptr<scenario::ModelLibrary> model_library_;
    std::unique_ptr<scenario::AnimatedScene> animated_;
    std::string dressed_species_;
    std::string model_trouble_;
    std::uint64_t observed_deeds_ = 0;
    Subject followed_;
    bool awaiting_animals_ = false;
    std::uint64_t edition_ = 0;
    std::deque<float> tick_costs_;
    double seconds_a_tick_ = 0;
    double real_speed_ = 1;
    std::vector<std::string> news_;
};

}  // namespace veld::studio
