// The least that a game on .NET does: a player walks at a herd, which runs.
using Veld;

using Map map = Map.Parse("""{"size": [100, 100], "animals": [{"species": "sheep", "x": 50, "z": 50, "count": 6}]}""");
using var world = new World(map);
Actor player = Actor.Defaults();
player.Position = new Vec3(25, 0, 50);
ActorHandle handle = world.AddActor(player, "player");

for (int frame = 0; frame < 600; ++frame) {
    player.Position.X += 3.0 / 60;
    world.MoveActor(handle, player.Position);
    world.Advance(1.0 / 60);
    foreach (ref readonly Event happened in world.Events().AsSpan())
        Console.WriteLine($"{happened.Time:F2} s: {Library.NameOf(happened.Kind)}, animal {happened.Subject.Id}");
}

foreach (ref readonly Animal animal in world.Animals().AsSpan())
    Console.WriteLine($"animal {animal.Id} at {animal.Position.X:F1}, {animal.Position.Z:F1}: {animal.Activity}");
