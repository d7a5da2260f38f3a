// What an editor does, through the binding.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Veld;

static partial class Tests {
    const string Glen = @"{ // Mine.
  ""name"": ""Glen"", ""size"": [200, 200],
  ""features"": [{""kind"": ""gate"", ""name"": ""east"", ""line"": [[90, 10], [90, 30]], ""width"": 2},
               {""kind"": ""water"", ""circle"": [50, 50, 10]}],
  ""actors"": [{""name"": ""Ada"", ""kind"": ""civilian"", ""x"": 150, ""z"": 150}],
  ""animals"": [{""species"": ""wolf"", ""x"": 1.50e2, ""z"": 140, ""owner"": ""Ada""},],
  ""wildlife"": {""deer"": {""groups"": 2}}
}";

    static byte[] Bytes(string text) => Encoding.UTF8.GetBytes(text);

    public static void AFileIsEditedWhileEveryOtherByteStays() {
        using (JsonFile file = JsonFile.Parse(Bytes(Glen)))
        using (JsonFile before = file.Copy()) {
            Expect(file.At("animals[0].x").Number == 150 && file.At("animals[0].x").Text == "1.50e2", "a number");
            Expect(file.At("animals[1]").Kind == JsonKind.Absent && double.IsNaN(file.At("name").Number), "none");
            Expect(string.Join(" ", file.Children("actors[0]").Select(each => each.Key)) == "name kind x z", "keys");
            file.Set("name", JsonFile.ToJson("Gleann \"Mòr\""));
            file.Set(new Dictionary<string, string> { { "animals[0].x", "150" }, { "size[0]", JsonFile.ToJson(250.5) } });
            string edited = Glen.Replace("Glen", "Gleann \\\"Mòr\\\"").Replace("[200,", "[250.5,");
            Expect(file.Bytes().SequenceEqual(Bytes(edited)), "two values changed");
            file.Insert("features", 0, @"{""kind"": ""tree""}");
            file.Move("features", 0, 2);
            Expect(file.At("features[2].kind").Text == "tree", "moved to the end");
            file.Remove("features[2]");
            Expect(file.Children("features").Length == 2 && before.Bytes().SequenceEqual(Bytes(Glen)), "the copy stays");
            Expect(Throws<VeldException>(() => file.Insert("name", 0, "1")).Message.Contains("a list"), "a clear error");
        }
        Expect(Library.PathBeside("maps/glen.json", "land.png").Replace('\\', '/') == "maps/land.png", "beside it");
    }

    public static void TheTablesDescribeEachKey() {
        using (var tables = new SettingsTables()) {
            Expect(tables.List().Any(table => table.Name.ToString() == "do_graze"), "a table for each behaviour");
            SettingInfo speed = tables.Settings("species").Single(each => each.Key.ToString() == "move_speed");
            Expect(speed.Kind == SettingKind.Number && speed.Unit.ToString() == "m/s" && speed.High > speed.Low, "a speed");
            Expect(tables.Choices("feature", "kind").Any(each => each.Word.ToString() == "gate"), "the kinds");
            Expect(Throws<VeldException>(() => tables.Settings("specis")).Message.Contains("specis"), "no such table");
        }
        Expect(SettingsTables.PopulationKey("wolf") == "wolves", "the plural");
        Expect(SettingsTables.Schema(SchemaKind.Map).Contains("\"wildlife\""), "a map's schema");
        Expect(!SettingsTables.Schema(SchemaKind.Species).Contains("\"wildlife\""), "a species' schema");
        Expect(SettingsTables.ReferencePage().Contains("move_speed"), "the reference");
    }

    public static void AMapTellsWhatItHoldsAndWhereItWouldPlaceMore() {
        using (Map map = Map.Parse(Glen))
        using (var world = new World(map)) {
            Expect(map.Info().Name.ToString() == "Glen" && map.Info().Bounds.High.X == 200, "its name and size");
            MapFeature gate = map.Features()[0];
            Expect(gate.Name == "east" && gate.Feature.Width == 2 && gate.Points[1].Z == 30, "the gate");
            Expect(map.Groups().Single().Owner.ToString() == "Ada", "the pet");
            Expect(map.ScriptedActors().Single().Kind == ActorKind.Civilian, "its owner");
            SiteScore[] scores = map.ScoreSites(world, "deer", new[] { new Vec2(50, 50), new Vec2(40, 160) });
            Expect(scores[0].Objections.HasFlag(Objections.Water) && scores[1].Objections == Objections.None, "a pond");
            Expect(Library.Describe(Objections.Water | Objections.Road)[1].Contains("road"), "in words");
            var chosen = map.SurveyPlacement(world, "deer").Where(each => each.Fate == SiteFate.Chosen).ToArray();
            string[] warnings;
            using (Map placed = map.PlaceWildlife(out warnings)) {
                SpawnArea[] areas = placed.SpawnAreas("deer");
                Expect(map.SpawnAreas("deer").Length == 0 && areas.Length == 2 && chosen.Length == 2, "two sites");
                Expect(Math.Abs(areas[0].Centre.X - chosen[0].Site.Position.X) < 0.1, "the best comes first");
            }
        }
    }

    public static void SpeciesAreAddedAndOverridden() {
        byte[] dingo = Bytes(@"{""extends"": ""wolf"", ""bite"": {""damage"": 3}, ""sped"": 1}");
        Expect(Library.IsSpeciesFile(dingo) && !Library.IsSpeciesFile(Bytes(Glen)), "told apart");
        using (Map map = Map.Parse(Bytes(Glen), new Dictionary<string, double> { { "animals[0].count", 4 } })) {
            Expect(map.Groups()[0].Count == 4, "a number that the file lacks");
            Expect(map.AddSpecies(dingo, "beasts/dingo.json").Single().Contains("sped"), "a warning");
            int known = map.Species().Length;
            map.AddSpecies(dingo, "dingo.json");
            Species last = map.Species().Last();
            Expect(map.Species().Length == known && last.Id.ToString() == "dingo" && map.SpeciesSetting((uint)known - 1, "bite.damage") == 3, "once");
        }
    }

    public static void ANavmeshIsBuiltFromTriangles() {
        using (Map map = Map.Create(MapSettings.Defaults())) {
            map.SetNavmesh(new[] { new Vec3(0, 2, 0), new Vec3(0, 2, 30), new Vec3(30, 2, 0) }, new uint[] { 0, 1, 2 });
            Passability body = map.Passability(0);
            using (var world = new World(map))
                Expect(world.IsOpen(body, new Vec3(5, 2, 5)) && !world.IsOpen(body, new Vec3(25, 2, 25)), "a triangle");
        }
    }
}
