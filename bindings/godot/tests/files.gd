extends "suite.gd"
# Maps, species and models under res://. An exported game runs this too.


func test_a_map_file_brings_its_species_and_their_models() -> void:
	var world := new_world({"map_file": "res://tests/files/glade.json"})
	herd(world, "sheep", 2, Vector3(30, 0, 40))
	look(Vector3(36, 8, 70), Vector3(36, 0, 40))
	await run(0.5)
	expect(world.get_animal_positions().size() == 5, "three elk and two sheep")
	expect(drawn_by(world).size() >= 2, "both species to be drawn")
	world.hour = 3.0
	await run(0.5)
	expect(world.hour > 3.01, "its clock to run on")


func test_a_species_resource_starts_from_a_file() -> void:
	field()
	var elk := VeldSpecies.new()
	elk.file = "res://tests/files/elk.json"
	elk.set("body/mass", 400.0)
	var kinds: Array[VeldSpecies] = [elk]
	var world := new_world({"species": kinds})
	var one := herd(world, "elk", 1).get_animals()[0]
	look(Vector3(0, 2, 12), Vector3.ZERO)
	await run(0.5)
	expect(world.get_animal(one).mass > 300.0 and not drawn_by(world).is_empty(), "a heavy elk")
