// A ground of the host's own, with every answer checked. Nonsense counts as no answer.
#pragma once

#include "veld/ground.h"

namespace veld {

class CheckedGround final : public Ground {
public:
    /// `host` must outlive it.
    explicit CheckedGround(const Ground& host) : host_(&host), first_bounds_(host.bounds()) {}

    [[nodiscard]] Bounds bounds() const override;
    [[nodiscard]] bool thread_safe() const override { return host_->thread_safe(); }
    [[nodiscard]] std::uint64_t content_hash() const override { return host_->content_hash(); }
    [[nodiscard]] double default_level() const override;
    [[nodiscard]] double search_cell() const override;
    [[nodiscard]] Surface surface(Vec3 near) const override;
    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override;
    [[nodiscard]] bool is_open(const Passability& body, Vec3 at) const override;
    [[nodiscard]] double free_run(const Passability& body, Vec3 from, Vec2 step) const override;
    [[nodiscard]] bool sees(Vec3 eye, Vec3 target) const override { return host_->sees(eye, target); }
    [[nodiscard]] bool connected(const Passability& body, Vec3 from, Vec3 to) const override {
        return host_->connected(body, from, to);
    }
    [[nodiscard]] bool connected_nearby(const Passability& body, Vec3 from, Vec3 to) const override {
        return host_->connected_nearby(body, from, to);
    }
    [[nodiscard]] Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                                 std::span<Vec3> corners) const override;

private:
    const Ground* host_;
    Bounds first_bounds_;
};

}  // namespace veld
