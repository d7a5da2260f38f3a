// What reading 10,000 animals costs on .NET, against the same loop in C on the same world. They take turns.
using System.Diagnostics;
using System.Reflection;
using System.Runtime.InteropServices;
using Veld;

const int Count = 10000;
var homes = Enumerable.Range(0, Count / 8).Select(i => $$"""{"species": "sheep", "x": {{20 + 27 * (i % 36)}}, "z": {{20 + 27 * (i / 36)}}, "count": 8}""");
using Map map = Map.Parse($$"""{"size": [1000, 1000], "animals": [{{string.Join(", ", homes)}}]}""");
using var world = new World(map);
var handle = (SafeHandle)typeof(NativeObject).GetProperty("Handle", BindingFlags.Instance | BindingFlags.NonPublic)!.GetValue(world)!;
IntPtr room = Marshal.AllocHGlobal(Count * Marshal.SizeOf<Animal>());

(string Name, Func<double> Read)[] ways = {
    ("C", () => read_animals(handle, room, Count)),
    ("a span", () => {
        double sum = 0;
        foreach (ref readonly Animal animal in world.Animals().AsSpan()) sum += animal.SmoothPosition.X + animal.SmoothYaw;
        return sum;
    }),
    ("foreach", () => {
        double sum = 0;
        foreach (Animal animal in world.Animals()) sum += animal.SmoothPosition.X + animal.SmoothYaw;
        return sum;
    }),
};
var times = ways.Select(_ => new List<double>()).ToArray();
for (int frame = 0; frame < 1200; ++frame) {
    world.Step();
    double expected = ways[0].Read();
    for (int turn = 0; turn < ways.Length; ++turn) {
        int way = (frame + turn) % ways.Length;
        ways[way].Read();  // So that each finds its own memory in the cache.
        long start = Stopwatch.GetTimestamp();
        if (ways[way].Read() != expected) throw new Exception($"{ways[way].Name} read something else");
        if (frame >= 300) times[way].Add(Stopwatch.GetElapsedTime(start).TotalMicroseconds);
    }
}
double[] medians = times.Select(each => each.Order().ElementAt(each.Count / 2)).ToArray();
for (int way = 0; way < ways.Length; ++way) Console.WriteLine($"{ways[way].Name}: {medians[way]:F0} us, {medians[way] / medians[0]:F2} times C");

[DllImport("read")]
static extern double read_animals(SafeHandle world, IntPtr animals, uint capacity);
