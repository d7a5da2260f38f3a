// Maps: read from text or made in code.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Veld {
    /// <summary>A world does not need its map once it has been made.</summary>
    public sealed partial class Map : NativeObject {
        Map(IntPtr handle) {
            Handle = handle;
        }

        /// <summary>Its brains may name the behaviours.</summary>
        public static Map Load(string path, Behaviours behaviours = null) {
            IntPtr map;
            Call.Check(Native.veld_map_load_with(Utf8.Encode(path), Call.HandleOf(behaviours), out map, Call.Error));
            return new Map(map);
        }

        /// <summary>The path names the text in messages, and the files that it refers to lie beside it.</summary>
        public static Map Parse(string json, string path = "map", Behaviours behaviours = null) =>
            Parse(Encoding.UTF8.GetBytes(json), path, behaviours);

        public static Map Parse(byte[] json, string path = "map", Behaviours behaviours = null) {
            IntPtr map;
            Call.Check(Native.veld_map_parse_with(
                json, Call.Length(json), Utf8.Encode(path), Call.HandleOf(behaviours), out map, Call.Error));
            return new Map(map);
        }

        /// <summary>As if the file had those numbers, by paths such as "species.lion.needs.starve".</summary>
        public static Map Parse(byte[] json, IEnumerable<KeyValuePair<string, double>> overrides, string path = "map",
                                Behaviours behaviours = null) {
            using (var pins = new Pins()) {
                NumberOverride[] all = overrides.Select(
                    each => new NumberOverride { Key = pins.Hold(each.Key), Value = each.Value }).ToArray();
                IntPtr map;
                Call.Check(Native.veld_map_parse_with_overrides(
                    json, Call.Length(json), Utf8.Encode(path), Call.HandleOf(behaviours), all,
                    SizeOf<NumberOverride>.Bytes, (uint)all.Length, out map, Call.Error));
                return new Map(map);
            }
        }

        /// <summary>Flat, empty land. The JSON is an object of species by their ids, as in a map file.</summary>
        public static Map Create(MapSettings settings, string id = null, string speciesJson = null,
                                 Behaviours behaviours = null) {
            using (var pins = new Pins()) {
                settings.Id = pins.Hold(id);
                settings.Species = pins.Hold(speciesJson);
                settings.Behaviours = Call.HandleOf(behaviours);
                IntPtr map;
                Call.Check(Native.veld_map_create(ref settings, out map, Call.Error));
                return new Map(map);
            }
        }

        public void SetSeed(ulong seed) => Call.Check(Native.veld_map_set_seed(Handle, seed, Call.Error));

        /// <summary>Metres, row by row, stretched from the land's origin to its far corner.</summary>
        public void SetHeights(float[] heights, int columns) {
            if (columns <= 0 || heights.Length % columns != 0) throw new ArgumentOutOfRangeException(nameof(columns));
            uint rows = (uint)(heights.Length / columns);
            Call.Check(Native.veld_map_set_heights(Handle, heights, (uint)columns, rows, Call.Error));
        }

        /// <summary>Builds one from a level's triangles, anticlockwise seen from the side that is walked on.</summary>
        public void SetNavmesh(Vec3[] vertices, uint[] indices, NavmeshSettings? settings = null) {
            NavmeshSettings body = settings ?? NavmeshSettings.Defaults();
            Call.Check(Native.veld_map_set_navmesh(
                Handle, vertices, (uint)Call.Length(vertices), indices, (uint)Call.Length(indices), ref body, Call.Error));
        }

        /// <summary>Reads a species file, whose name is its id, in place of any with that id. Returns warnings.</summary>
        public string[] AddSpecies(byte[] json, string path) {
            IntPtr warnings;
            Call.Check(Native.veld_map_add_species(
                Handle, json, Call.Length(json), Utf8.Encode(path), out warnings, Call.Error));
            return Utf8.Lines(Call.Take(warnings));
        }

        /// <summary>The points are an ellipse's centre, a polygon's corners or a line's vertices.</summary>
        public void AddFeature(Feature feature, Vec2[] points, string name = null) {
            using (var pins = new Pins()) {
                pins.Attach(ref feature, points, name);
                Call.Check(Native.veld_map_add_feature(Handle, ref feature, Call.Error));
            }
        }

        /// <summary>The circuit is waypoints for a "circuit" row. The tags are each member's own.</summary>
        public void AddGroup(string species, Group group, Vec2[] circuit = null, string[] tags = null) {
            using (var pins = new Pins()) {
                pins.Attach(ref group, circuit, tags);
                Call.Check(Native.veld_map_add_group(Handle, Utf8.Encode(species), ref group, Call.Error));
            }
        }

        public void AddCritter(string species, CritterTrigger trigger) =>
            Call.Check(Native.veld_map_add_critter(Handle, Utf8.Encode(species), ref trigger, Call.Error));

        /// <summary>The height is above the ground. If it is negative, each flier keeps its own.</summary>
        public void AddWaypoint(Vec2 position, float height = -1) =>
            Call.Check(Native.veld_map_add_waypoint(Handle, position, height, Call.Error));

        /// <summary>A critter's looks, in the order of a creature's Variant.</summary>
        public Variant[] Variants(uint species) {
            uint count, stride = SizeOf<Variant>.Bytes;
            Call.Check(Native.veld_map_variants(Handle, species, null, stride, 0, out count, Call.Error));
            var variants = new Variant[count];
            Call.Check(Native.veld_map_variants(Handle, species, variants, stride, count, out count, Call.Error));
            return variants;
        }

        /// <summary>
        /// With no areas or circuit, they are derived from the land. Roaming groups appear around the actors with
        /// any of the tags, or else around "player".
        /// </summary>
        public void SetPopulation(string species, Population population, SpawnArea[] areas = null,
                                  Vec2[] circuit = null, Roaming? roaming = null, string[] around = null) {
            using (var pins = new Pins()) {
                if (roaming.HasValue) {
                    Roaming whole = roaming.Value;
                    whole.Around = pins.HoldWords(around);
                    whole.AroundCount = (uint)Call.Length(around);
                    population.Roaming = pins.Hold(new[] { whole });
                }
                population.Circuit = pins.Hold(circuit);
                population.CircuitCount = (uint)Call.Length(circuit);
                population.Areas = pins.Hold(areas);
                population.AreaCount = (uint)Call.Length(areas);
                Call.Check(Native.veld_map_set_population(Handle, Utf8.Encode(species), ref population, Call.Error));
            }
        }

        public void AddWave(string species, Wave wave, string label = null) {
            using (var pins = new Pins()) {
                wave.Label = pins.Hold(label);
                Call.Check(Native.veld_map_add_wave(Handle, Utf8.Encode(species), ref wave, Call.Error));
            }
        }

        public void SetForage(ForageSettings settings) =>
            Call.Check(Native.veld_map_set_forage(Handle, ref settings, Call.Error));

        public void SetRegions(RegionSettings settings) =>
            Call.Check(Native.veld_map_set_regions(Handle, ref settings, Call.Error));

        /// <summary>Stretches a climate file's bytes over the map. The name is for messages.</summary>
        public void SetClimate(byte[] csv, string name = null, BiotaSettings? settings = null) {
            BiotaSettings knobs = settings ?? BiotaSettings.Defaults();
            Call.Check(Native.veld_map_set_climate(
                Handle, csv, Call.Length(csv), Utf8.Encode(name), ref knobs, Call.Error));
        }

        /// <summary>Those of a species, given by its index, besides its id.</summary>
        public string[] SpeciesTags(uint species) => Utf8.Words(new Results<Text>(
            (IntPtr map, Text[] tags, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_map_species_tags(map, species, tags, stride, capacity, out count, error)).Read(Handle));

        /// <summary>In the order of the species index of animals, birds and events.</summary>
        public Species[] Species() => new Results<Species>(Native.veld_map_species).Read(Handle).ToArray();

        /// <summary>Of everything that shapes the simulation, for a lobby to compare.</summary>
        public ulong ContentHash() {
            ulong hash;
            Call.Check(Native.veld_map_content_hash(Handle, out hash, Call.Error));
            return hash;
        }

        /// <summary>Likely mistakes, such as a misspelt key or a den in a river.</summary>
        public string[] Check() {
            IntPtr warnings;
            Call.Check(Native.veld_map_check(Handle, out warnings, Call.Error));
            return Utf8.Lines(Call.Take(warnings));
        }

        /// <summary>A species file with every value of one of its species in it, as UTF-8.</summary>
        public byte[] WriteSpecies(string species) {
            IntPtr written;
            Call.Check(Native.veld_map_write_species(Handle, Utf8.Encode(species), out written, Call.Error));
            return Call.Take(written);
        }

        /// <summary>A copy in which each population has the spawn areas that a world would derive.</summary>
        public Map PlaceWildlife(out string[] warnings) {
            IntPtr placed, lines;
            Call.Check(Native.veld_map_place_wildlife(Handle, out placed, out lines, Call.Error));
            warnings = Utf8.Lines(Call.Take(lines));
            return new Map(placed);
        }

        /// <summary>The file that this placed map came from, with the spawn areas that it lacks.</summary>
        public byte[] WriteSpawnAreas(byte[] json) {
            IntPtr written;
            Call.Check(Native.veld_map_write_spawn_areas(Handle, json, Call.Length(json), out written, Call.Error));
            return Call.Take(written);
        }

        internal override void Destroy(IntPtr owned) => Native.veld_map_destroy(owned);
    }
}
