// The colours of the day, by the height of the sun.
#include "render/daylight.h"

namespace veld::render {
namespace {

struct Lighting {
    float sun_height;  ///< The sine of its angle above the horizon.
    std::uint32_t zenith;
    std::uint32_t horizon;
    std::uint32_t afterglow;  ///< Added to the sky on the sun's side.
    std::uint32_t light;
    float strength;
    std::uint32_t sky_light;
    std::uint32_t ground_light;
};

constexpr std::array<Lighting, 6> lightings{{
    {-0.30F, 0x0A1130, 0x1F2F55, 0x000000, 0x8FAEF0, 0.30F, 0x3E4E86, 0x232A44},
    {-0.07F, 0x232F63, 0x6E6288, 0xB8582C, 0x8FAEF0, 0.00F, 0x666A9C, 0x443C50},
    {0.06F, 0x4A68A8, 0xD9B0A0, 0xC8702C, 0xFFAA68, 1.60F, 0x929AC4, 0x705A58},
    {0.24F, 0x5288CE, 0xE0D8CC, 0x8C6428, 0xFFD8A4, 1.50F, 0x9EAACA, 0x807660},
    {0.55F, 0x3F84D8, 0xC6DDEE, 0x403820, 0xFFF0D2, 1.02F, 0xA0B2D0, 0x868468},
    {1.00F, 0x3A80D8, 0xC2DCF0, 0x303020, 0xFFF5E0, 0.92F, 0xA0B4D2, 0x88886C},
}};

/// It passes to the south, which is +z.
vec3 way_to_sun(double hour) {
    const double angle = (hour - 6) / 12 * half_turn;
    return glm::normalize(vec3(std::cos(angle), 0.8 * std::sin(angle) + 0.06, 0.55 * std::sin(angle) + 0.1));
}

vec3 greyed(vec3 colour, float share, float brightness) {
    return glm::mix(colour, vec3(0.9F, 1, 1.1F) * glm::dot(colour, vec3(0.3F, 0.55F, 0.15F)) * brightness,
                    share);
}

}  // namespace

void set_daylight(Uniforms& uniforms, double hour, const Weather& weather) {
    const vec3 sun = way_to_sun(hour);
    const vec3 moon = glm::normalize(way_to_sun(hour + 12.6) * vec3(1, 0.62F, 1) + vec3(0, 0.08F, 0));
    std::size_t next = 1;
    while (next + 1 < lightings.size() && lightings[next].sun_height < sun.y) ++next;
    const Lighting& from = lightings[next - 1];
    const Lighting& to = lightings[next];
    const float share = std::clamp((sun.y - from.sun_height) / (to.sun_height - from.sun_height), 0.0F, 1.0F);
    const auto blended = [&](std::uint32_t Lighting::* colour) {
        return glm::mix(linear(from.*colour), linear(to.*colour), share);
    };
    const float overcast = ramp(0, 0.7, weather.rain);

    // The light goes out between the sun's and the moon's, and is never so low that shadows have no end.
    vec3 way = sun.y > lightings[1].sun_height ? sun : moon;
    way.y = std::max(way.y, 0.14F);
    uniforms.light_way = {glm::normalize(way), 0};
    uniforms.light = {
        greyed(blended(&Lighting::light), overcast, 0.2F) * glm::mix(from.strength, to.strength, share), 0};
    uniforms.sky_light = {greyed(blended(&Lighting::sky_light), overcast, 1.1F), 0};
    uniforms.ground_light = {greyed(blended(&Lighting::ground_light), overcast, 0.8F), 0};
    uniforms.zenith = {greyed(blended(&Lighting::zenith), overcast, 0.7F), 0};
    uniforms.horizon = {greyed(blended(&Lighting::horizon), overcast, 0.52F), 0};
    uniforms.afterglow = {blended(&Lighting::afterglow) * (1 - 0.9F * overcast), 0};
    uniforms.sun = {sun, ramp(0.08, -0.2, sun.y)};
    uniforms.moon = {moon, 0};
    uniforms.weather = vec4(weather.wind.x, weather.wind.z, weather.rain, overcast);
}

}  // namespace veld::render
