// The least that a game in C# does: a player walks at a herd, which runs.
using System;
using Veld;

static class Minimal {
    const int Frames = 600;
    const double Seconds = 1.0 / 60;
    const string Meadow =
        @"{""size"": [100, 100], ""animals"": [{""species"": ""sheep"", ""x"": 50, ""z"": 50, ""count"": 6}]}";

    static void Main() {
        using (Map map = Map.Parse(Meadow, "meadow"))
        using (var world = new World(map)) {
            Actor player = Actor.Defaults();
            player.Position = new Vec3(25, 0, 50);
            ActorHandle handle = world.AddActor(player);

            for (int frame = 1; frame <= Frames; ++frame) {
                player.Position.X += 3 * Seconds;
                world.MoveActor(handle, player.Position);
                world.Advance(Seconds);

                foreach (Event happened in world.Events()) {
                    Console.WriteLine($"{happened.Time:F2} s: {Library.NameOf(happened.Kind)}, animal {happened.Subject.Id}");
                }

                // A game would pose a model for each, in every frame.
                foreach (Animal animal in world.Animals()) {
                    if (frame < Frames) break;
                    Vec3 at = animal.SmoothPosition;
                    string doing = world.Read(animal.Behaviour);
                    Console.WriteLine($"animal {animal.Id} at {at.X:F1}, {at.Z:F1} facing {animal.SmoothYaw:F1}: {doing}");
                }
            }
        }
    }
}
