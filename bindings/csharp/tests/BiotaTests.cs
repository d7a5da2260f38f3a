// Biota through the binding.
using System;
using System.Linq;
using System.Text;
using Veld;

static partial class Tests {
    static readonly CellClimate jungle = new CellClimate { Temperature = 26, Moisture = 1 };

    public static void BiotaIsGeneratedSavedAndLoaded() {
        using (Biota biota = Biota.OnGrid(new[] { jungle, jungle }, 2, 1))
        using (Biota other = Biota.OnGraph(new[] { jungle, jungle }, new uint[] { 0, 1, 2 }, new uint[] { 1, 0 })) {
            Expect(!biota.HasPopulation && biota.Save().Length == 0, "no population at first");
            biota.Generate(7);
            other.Load(biota.Save());
            Inhabitant first = other.Inhabitants(1)[0];
            Expect(first.Label.ToString().Contains(Biota.Archetypes()[first.Archetype].Family.ToString()), "a label");
            Expect(other.Inhabitants(1).Count == biota.Inhabitants(1).Count, "the same population");
            other.Load(null);
            Expect(!other.HasPopulation, "no population from no bytes");
        }
    }

    public static void BiotaFollowsItsClimateAndSettings() {
        using (Biota biota = Biota.FromCsv(Encoding.UTF8.GetBytes("x;z;temperature;rainfall;note\n4;9;25,5;2500;\n"))) {
            Expect(biota.Places()[0].Z == 9 && biota.Warnings().Single().Contains("note"), "a place and a warning");
            Expect(biota.Cells()[0].Biome == Biome.Rainforest, "rainforest");
            BiotaSettings settings = BiotaSettings.Defaults();
            settings.FaunaProductivity = 0.5f;
            biota.SetSettings(settings);
            Expect(biota.Cells()[0].Fauna == 0.5f, "fewer animals");
            biota.SetClimate(new[] { new CellClimate { HasBiome = true, Biome = Biome.Ice } });
            Expect(biota.Cells()[0].Flora == 0, "nothing on ice");
        }
    }

    public static void BiotaRefusesArraysThatAreTooShort() {
        Throws<ArgumentException>(() => Biota.OnGrid(new[] { jungle }, 2, 2));
        Throws<ArgumentException>(() => Biota.OnGraph(new[] { jungle }, new uint[] { 0, 3 }, new uint[0]));
    }
}
