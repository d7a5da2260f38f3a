// A running world's light, clock and weather.
namespace Veld {
    public sealed partial class World {
        /// <summary>From 0 for night to 1 for noon, in place of the clock's; or null, to go back to the clock.</summary>
        public void SetLight(float? light) =>
            Call.Check(light.HasValue ? Native.veld_world_set_light(Handle, light.Value, Call.Error)
                                      : Native.veld_world_reset_light(Handle, Call.Error));

        public void SetClock(Clock clock) => Call.Check(Native.veld_world_set_clock(Handle, clock, Call.Error));

        public void SetWeather(Weather weather) =>
            Call.Check(Native.veld_world_set_weather(Handle, weather, Call.Error));

        public float Light() {
            float light;
            Call.Check(Native.veld_world_light(Handle, out light, Call.Error));
            return light;
        }

        public Clock Clock() {
            Clock clock;
            Call.Check(Native.veld_world_clock(Handle, out clock, Call.Error));
            return clock;
        }

        public Weather Weather() {
            Weather weather;
            Call.Check(Native.veld_world_weather(Handle, out weather, Call.Error));
            return weather;
        }
    }
}
