// Unity's editor unloads the scripts' domain and keeps the native library. This does the same.
using System;
using System.Runtime.InteropServices;
using Veld;

/// <summary>It lives in the first domain, and counts the blocks that another has taken.</summary>
public sealed class Ledger : MarshalByRefObject {
    public int Blocks { get; set; }
}

public sealed class Game : MarshalByRefObject, IAllocator {
    static World forgotten;
    Ledger ledger;

    public ulong Play(Ledger given) {
        ledger = given;
        var behaviours = new Behaviours();
        behaviours.Add("nap", thought => ++thought.State[0] < 5);
        Map map = Map.Parse(@"{""size"": [60, 60], ""species"": {""sheep"": {""brain"": [{""do"": ""nap""}, {""do"": ""wander""}]}},
            ""animals"": [{""species"": ""sheep"", ""x"": 30, ""z"": 30, ""count"": 6}]}", "meadow", behaviours);
        forgotten = new World(map, null, new Hooks { Allocator = this });
        for (int tick = 0; tick < 100; ++tick) forgotten.Step();
        return forgotten.Hash();
    }

    public IntPtr Allocate(long bytes, int alignment) {
        ++ledger.Blocks;
        IntPtr block = Marshal.AllocHGlobal((IntPtr)(bytes + alignment + IntPtr.Size));
        var aligned = (IntPtr)(((long)block + IntPtr.Size + alignment - 1) / alignment * alignment);
        Marshal.WriteIntPtr(aligned, -IntPtr.Size, block);
        return aligned;
    }

    public void Release(IntPtr block, long bytes, int alignment) {
        --ledger.Blocks;
        Marshal.FreeHGlobal(Marshal.ReadIntPtr(block, -IntPtr.Size));
    }
}

static class Reload {
    static int Main() {
        var ledger = new Ledger();
        ulong? first = null;
        for (int round = 0; round < 3; ++round) {
            AppDomain domain = AppDomain.CreateDomain("scripts");
            var game = (Game)domain.CreateInstanceAndUnwrap(typeof(Game).Assembly.FullName, nameof(Game));
            ulong hash = game.Play(ledger);
            int held = ledger.Blocks;
            AppDomain.Unload(domain);
            Console.WriteLine($"hash {hash:x16}; {held} blocks before the reload, and {ledger.Blocks} after");
            if (hash != (first ?? (first = hash)) || held == 0 || ledger.Blocks != 0) return 1;
        }
        return 0;
    }
}
