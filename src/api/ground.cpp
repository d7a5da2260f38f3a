// Changing a world's ground, and asking it questions.
#include <cmath>

#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

// A `Ground` trusts its caller, so what comes from C is held to these.
constexpr double farthest = 1e9;      ///< Metres.
constexpr float largest_body = 1000;  ///< Metres.
constexpr std::uint32_t most_corners = 4096;

static_assert(constant(PathKind::unreachable) == VELD_PATH_KIND_UNREACHABLE);

Vec3 point_of(VeldVec3 point, const char* key) {
    for (const double coordinate : {point.x, point.y, point.z}) {
        if (!(std::abs(coordinate) <= farthest)) refuse(key, "finite coordinates");
    }
    return from_c(point);
}

Vec2 step_of(const VeldSweep& sweep) {
    const Vec3 step = point_of({sweep.step.x, 0, sweep.step.z}, "sweep.step");
    return {step.x, step.z};
}

Passability body_of(const VeldPassability& body) {
    for (const float value : {body.radius, body.height, body.step_up, body.drop, body.slope,
                              body.wading_depth, body.least_depth}) {
        if (std::isnan(value) || value < 0 || value > largest_body) refuse("body", "numbers from 0 to 1000");
    }
    return {body.radius, body.height,       body.step_up,     body.drop,
            body.slope,  body.wading_depth, body.forest != 0, body.least_depth};
}

VeldFeatureHandle feature_handle_of(FeatureHandle handle) {
    return {handle.id};
}

}  // namespace

VeldStatus veld_world_ground_changed(VeldWorld* world, VeldBounds box, VeldError* error) {
    return guard(error, [&] { must(world_of(world).ground_changed(from_c(box))); });
}

VeldStatus veld_world_add_feature(VeldWorld* world, const VeldFeature* feature, VeldError* error) {
    return guard(error, [&] { must(world_of(world).add_feature(read_feature(feature))); });
}

VeldStatus veld_world_create_feature(VeldWorld* world, const VeldFeature* feature, VeldFeatureHandle* handle,
                                     VeldError* error) {
    return guard(error, [&] {
        VeldFeatureHandle& result = output(handle, "handle");
        result = feature_handle_of(must(world_of(world).add_feature(read_feature(feature))));
    });
}

VeldStatus veld_world_remove_feature(VeldWorld* world, VeldFeatureHandle handle, VeldError* error) {
    return guard(error, [&] { must(world_of(world).remove_feature({handle.id})); });
}

VeldStatus veld_world_change_feature(VeldWorld* world, VeldFeatureHandle handle, const VeldFeature* feature,
                                     VeldError* error) {
    return guard(error, [&] { must(world_of(world).change_feature({handle.id}, read_feature(feature))); });
}

VeldStatus veld_world_feature(VeldWorld* world, VeldFeatureHandle handle, VeldFeature* feature, uint32_t size,
                              VeldError* error) {
    return guard(error, [&] {
        check_array(feature, size, 1, "feature");
        std::optional<Feature> found = world_of(world).feature({handle.id});
        if (!found) return must(Status(Error{ErrorCode::stale_handle, "this feature is gone, or never was"}));
        world->feature = *std::move(found);
        write_struct(feature, size, feature_of(world->feature, size), "feature");
    });
}

VeldStatus veld_world_find_features(const VeldWorld* world, const char* name, VeldFeatureHandle* found,
                                    uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(found, stride, capacity, count)
            .fill(world_of(world).find_features(required_text(name, "name")), feature_handle_of, "found");
    });
}

VeldStatus veld_world_features_in(const VeldWorld* world, VeldBounds box, VeldFeatureHandle* found,
                                  uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        for (const VeldVec2 corner : {box.low, box.high}) point_of({corner.x, 0, corner.z}, "box");
        results(found, stride, capacity, count)
            .fill(world_of(world).features_in(from_c(box)), feature_handle_of, "found");
    });
}

VeldStatus veld_world_set_gate(VeldWorld* world, const char* name, VeldBool open, VeldError* error) {
    return guard(error, [&] { must(world_of(world).set_gate(required_text(name, "name"), open != 0)); });
}

VeldStatus veld_world_surface(const VeldWorld* world, VeldVec3 at, VeldSurface* surface, uint32_t size,
                              VeldError* error) {
    return guard(error, [&] {
        const Surface found = world_of(world).ground().surface(point_of(at, "at"));
        write_struct(surface, size,
                     {flag(found.loaded), found.height, found.water_depth, found.obstacle, flag(found.forest),
                      flag(found.road), flag(found.bridge), flag(found.blocked)},
                     "surface");
    });
}

VeldStatus veld_world_is_open(const VeldWorld* world, const VeldPassability* body, VeldVec3 at,
                              VeldBool* open, VeldError* error) {
    return guard(error, [&] {
        output(open, "open") =
            flag(world_of(world).ground().is_open(body_of(need(body, "body")), point_of(at, "at")));
    });
}

VeldStatus veld_world_sweep(const VeldWorld* world, const VeldSweep* sweep, VeldSweepResult* result,
                            uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const Passability body = body_of(need(sweep, "sweep").body);
        const Sweep read{&body, point_of(sweep->from, "sweep.from"), step_of(*sweep)};
        SweepResult end;
        world_of(world).ground().sweep({&read, 1}, {&end, 1});
        write_struct(
            result, size,
            {flag(end.loaded), flag(end.touched), to_c(end.position), end.clear, end.rise_x, end.rise_z},
            "result");
    });
}

VeldStatus veld_world_free_run(const VeldWorld* world, const VeldSweep* sweep, double* share,
                               VeldError* error) {
    return guard(error, [&] {
        const Passability body = body_of(need(sweep, "sweep").body);
        output(share, "share") =
            world_of(world).ground().free_run(body, point_of(sweep->from, "sweep.from"), step_of(*sweep));
    });
}

VeldStatus veld_world_sees(const VeldWorld* world, VeldVec3 eye, VeldVec3 target, VeldBool* sees,
                           VeldError* error) {
    return guard(error, [&] {
        output(sees, "sees") =
            flag(world_of(world).ground().sees(point_of(eye, "eye"), point_of(target, "target")));
    });
}

VeldStatus veld_world_connected(const VeldWorld* world, const VeldPassability* body, VeldVec3 from,
                                VeldVec3 to, VeldBool* connected, VeldError* error) {
    return guard(error, [&] {
        const Passability read = body_of(need(body, "body"));
        output(connected, "connected") =
            flag(world_of(world).ground().connected(read, point_of(from, "from"), point_of(to, "to")));
    });
}

VeldStatus veld_world_find_path(VeldWorld* world, const VeldPathRequest* request, VeldVec3* corners,
                                uint32_t stride, uint32_t capacity, VeldPath* path, VeldError* error) {
    return guard(error, [&] {
        VeldPath& result = output(path, "path");
        const Passability body = body_of(need(request, "request").body);
        if (capacity == 0) refuse("capacity", "at least 1");
        std::vector<Vec3>& way = need(world, "world").corners;
        way.resize(std::min(capacity, most_corners));
        const Path found =
            world->world.ground().find_path(body, point_of(request->from, "request.from"),
                                            point_of(request->to, "request.to"), request->budget, way);
        way.resize(found.points);
        results(corners, stride, capacity, &result.points)
            .fill(way, [](Vec3 corner) { return to_c(corner); }, "corners");
        result.kind = constant(found.kind);
        result.work = found.work;
    });
}
