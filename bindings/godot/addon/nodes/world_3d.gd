@tool
@icon("../icons/world.svg")
class_name VeldWorld3D
extends VeldWorldRunner3D
## Simulates and draws a scene's wildlife.
##
## With no settings it takes its ground from the scene's static colliders. Give it [VeldHerd3D] children, and
## give your player a [VeldActor3D]. An animal is known by its id, which is never used twice and passes to
## its carcass. Positions are global, and this node's own transform plays no part.
## [br][br]Its settings are in [VeldWorldSettings3D], and its clock, saves and stepping in [VeldWorldRunner3D].
## [br][br]A method that fails prints why, and returns false, null or an empty value.

## Any event, in full. The signals below are the common ones, and a client has only those.
signal event_happened(event: VeldEvent)
## An animal has appeared or been born.
signal animal_spawned(animal: int, species: String, position: Vector3)
## An animal has begun to run.
signal animal_fled(animal: int, species: String, position: Vector3)
## An animal has alarmed its herd or called its pack.
signal animal_called(animal: int, species: String, position: Vector3)
## An animal has begun a bite. See also [signal VeldActor3D.bitten].
signal animal_attacked(animal: int, species: String, position: Vector3)
## An animal has lost health.
signal animal_hurt(animal: int, species: String, position: Vector3)
## A wounded animal has left blood here, as it does about once a second.
signal animal_bled(animal: int, species: String, position: Vector3)
## An animal has died. Its carcass has the same id.
signal animal_died(animal: int, species: String, position: Vector3)
## An animal has reached the place that it was ordered to, or has driven its flock there.
signal animal_arrived(animal: int, species: String, position: Vector3)
## An animal can get no nearer to the place that it was ordered to, or cannot drive its flock there.
signal animal_gave_up(animal: int, species: String, position: Vector3)
## An animal has called back to a lure. See [method play_lure].
signal animal_answered(animal: int, species: String, position: Vector3)
## A cosmetic flock has burst away.
signal flock_scattered(bird: int, species: String, position: Vector3)
## A foot has come down near the camera. [param speed] is the animal's, in metres a second.
signal footstep(animal: int, species: String, position: Vector3, speed: float)

const Explanation := preload("../session/explanation.gd")

## Cosmetic birds and critters have ids from this one up.
const FIRST_COSMETIC_ID := 1_000_000_000


## Where each living animal is. Cosmetic birds and critters are left out.
func get_animal_positions() -> PackedVector3Array:
	if playback != null:
		return playback.animal_positions()
	return _session.simulation.animal_positions() if _prepare() else PackedVector3Array()


## All that is known of a living animal, or null.
func get_animal(animal: int) -> VeldAnimal:
	var handle := _handle_of(animal)
	return _session.simulation.animal(handle) if handle != 0 else null


## The ids of the living animals within [param radius] metres, seen from above, nearest first.
func get_animals_near(centre: Vector3, radius: float) -> PackedInt64Array:
	var ids := PackedInt64Array()
	if _prepare():
		for handle in _session.simulation.find_in_radius(Vector2(centre.x, centre.z), radius):
			ids.append(_session.simulation.animal(handle).id)
	return ids


## The ids of the living animals of a herd or a wave.
func get_animals_of(herd: VeldHerd3D) -> PackedInt64Array:
	return _session.animals_of(herd) if _prepare() else PackedInt64Array()


## The id, such as [code]"deer"[/code], of the species that an animal, an event or a hit gives by its index.
func get_species_id(index: int) -> String:
	return _session.species_ids[index] if _prepare() and index >= 0 and index < _session.species_ids.size() else ""


## The scene that an animal has been lent, or null.
func get_animal_scene(animal: int) -> VeldAnimal3D:
	return _view.scene_of(animal) if is_running() else null


## Where a rider's hips go on an animal as it is drawn, or null if it is not drawn. Its +Z is forward.
## [method VeldActor3D.mount] uses it for you. It also suits a saddle, a pack, or another peer's rider.
func get_seat(animal: int) -> VeldSeat:
	return _view.seat_of(animal) if is_running() else null


## The first animal or carcass along a ray, as it is drawn, or null. The ground and solids stop the ray.
func cast_ray(from: Vector3, direction: Vector3, reach: float = 300.0) -> VeldCrowdHit:
	return _view.cast_ray(from, direction, reach) if _prepare() else null


## Hurts the first animal along a ray, by [param damage] times what its species says of the part that is hit.
## It makes no sound: see [method make_noise].
func shoot(from: Vector3, direction: Vector3, damage: float, by: VeldActor3D = null, reach: float = 300.0) -> VeldCrowdHit:
	var hit := cast_ray(from, direction, reach)
	var handle := _handle_of(hit.id) if hit != null and not hit.dead else 0
	if handle != 0:
		var wound := _wound(damage, by, hit.zone)
		wound.from = from
		_session.simulation.hurt(handle, wound)
	return hit


## Takes health from an animal, which blames [param by]. Returns false if it is not alive.
func hurt(animal: int, damage: float, by: VeldActor3D = null, zone: int = Veld.ZONE_UNKNOWN) -> bool:
	var handle := _handle_of(animal)
	return handle != 0 and _session.simulation.hurt(handle, _wound(damage, by, zone))


## Wakes and alarms the animals within [param radius] metres, times their hearing.
func make_noise(at: Vector3, radius: float) -> bool:
	return _prepare() and _session.simulation.make_noise(at, radius)


## Imitates the call of a species. Those that hear it within [param radius] metres, and have an
## [code]answer[/code] row for it, call back and look for the caller for [param seconds].
func play_lure(species_id: String, at: Vector3, radius: float = 150.0, seconds: float = 120.0) -> bool:
	var lure := VeldLure.new()
	lure.species = species_id
	lure.position = at
	lure.radius = radius
	lure.seconds = seconds
	return _prepare() and _session.simulation.play_lure(lure)


## How much has been hunted about a place: 1 for a kill and its share for a wound, halved with each day since.
## From 2.5 the ground is hunted hard.
func get_hunting_pressure(at: Vector3) -> float:
	return _session.simulation.hunting_pressure(Vector2(at.x, at.z)) if _prepare() else 0.0


## Feeds an animal by hand, from any distance. Its species' [code]taming/food[/code] in all wins full trust.
func feed(animal: int, by: VeldActor3D, food: float = 1.0) -> bool:
	var handle := _handle_of(animal)
	return handle != 0 and _has_actor(by) and _session.simulation.feed(handle, get_actor_handle(by), food)


## Puts food on the ground. An animal that eats it comes to trust [param by], [param appeal] times as fast
## as usual. Returns its id among [method get_carcasses], or 0. It is not drawn.
func place_bait(at: Vector3, food: float = 5.0, by: VeldActor3D = null, appeal: float = 1.0) -> int:
	if not _prepare() or (by != null and not _has_actor(by)):
		return 0
	var bait := VeldBait.new()
	bait.position = at
	bait.food = food
	bait.by = get_actor_handle(by)
	bait.appeal = appeal
	return _session.simulation.place_bait(bait)


## How far an animal trusts an actor, from 0 to 1. It trusts only one at a time.
func get_trust(animal: int, actor: VeldActor3D) -> float:
	var found := get_animal(animal)
	return found.trust if found != null and found.trusted_actor == get_actor_handle(actor) else 0.0


## Sets that, in place of its trust in anyone else. With 1 the actor owns it, and it stays with its herd.
func set_trust(animal: int, actor: VeldActor3D, trust: float) -> bool:
	var handle := _handle_of(animal)
	return handle != 0 and _has_actor(actor) and _session.simulation.set_trust(handle, get_actor_handle(actor), trust)


## The ids of the living animals that an actor owns.
func get_animals_owned_by(actor: VeldActor3D) -> PackedInt64Array:
	var ids := PackedInt64Array()
	var handle := get_actor_handle(actor)
	for animal: VeldAnimal in _session.simulation.animals() if handle != 0 else []:
		if animal.owner.actor == handle and animal.health > 0.0:
			ids.append(animal.id)
	return ids


## Moves the home of an animal's whole group: where it lives, and where livestock goes at night.
func set_home(animal: int, home: Vector3) -> bool:
	var handle := _handle_of(animal)
	return handle != 0 and _session.simulation.set_home(handle, home)


## Sends an animal to a place, where it waits. With a [param speed] of 0 it walks.
func order_go(animal: int, to: Vector3, speed: float = 0.0) -> bool:
	return _order(animal, {"kind": Veld.ORDER_KIND_GO, "position": to, "speed": speed})


## Makes an animal keep near an actor.
func order_follow(animal: int, actor: VeldActor3D, distance: float = 3.0) -> bool:
	return _has_actor(actor) and _order(animal, {"kind": Veld.ORDER_KIND_FOLLOW, "actor": get_actor_handle(actor), "distance": distance})


## Makes an animal run to an actor, and wait there.
func order_come(animal: int, actor: VeldActor3D, distance: float = 2.0) -> bool:
	return _has_actor(actor) and _order(animal, {"kind": Veld.ORDER_KIND_COME, "actor": get_actor_handle(actor), "distance": distance})


## Sends an animal to its group's home, where its order ends.
func order_home(animal: int) -> bool:
	return _order(animal, {"kind": Veld.ORDER_KIND_HOME})


## Has a dog gather all of [param member]'s species within [param reach] metres of it, and drive them to
## [param pen]. It then emits [signal animal_arrived], and keeps them there until its next order.
func order_herd(dog: int, member: int, pen: Vector3, reach: float = 100.0) -> bool:
	var flock := _handle_of(member)
	return flock != 0 and _order(dog, {"kind": Veld.ORDER_KIND_HERD, "animal": flock, "position": pen, "range": reach})


## Makes an animal stand still.
func order_hold(animal: int) -> bool:
	return _order(animal, {"kind": Veld.ORDER_KIND_HOLD})


## The kind of order that an animal is under, such as [constant Veld.ORDER_KIND_HOLD]. With none, or if it is
## not alive, it is [constant Veld.ORDER_KIND_RELEASE].
func get_order(animal: int) -> int:
	var handle := _handle_of(animal)
	return _session.simulation.order(handle).kind if handle != 0 else Veld.ORDER_KIND_RELEASE


## Ends an animal's order.
func order_release(animal: int) -> bool:
	return _order(animal, {"kind": Veld.ORDER_KIND_RELEASE})


## The carcasses and the bait, oldest first.
func get_carcasses() -> Array[VeldCarcass]:
	var carcasses: Array[VeldCarcass] = []
	if _prepare():
		carcasses.assign(_session.simulation.carcasses())
	return carcasses


## Takes up to [param mass] kilograms from a carcass, and returns how many. One with none left is removed.
func harvest(carcass: int, mass: float) -> float:
	return _session.simulation.harvest(carcass, mass) if _prepare() else 0.0


## Puts a carcass somewhere else, as when it is dragged. At a [param yaw] of 0 it faces +Z.
func move_carcass(carcass: int, to: Vector3, yaw: float) -> bool:
	return _prepare() and _session.simulation.move_carcass(carcass, to, yaw)


## Why an animal is doing what it does, in a few lines for a designer. Empty if it is not alive.
func explain(animal: int) -> String:
	var handle := _handle_of(animal)
	return Explanation.of(_session.simulation, handle, _session.species_ids) if handle != 0 else ""


## The actors that are in this world.
func get_actors() -> Array[VeldActor3D]:
	if _prepare():
		return _session.actors.nodes()
	return []


## An actor's handle for [member simulation], or 0.
func get_actor_handle(actor: VeldActor3D) -> int:
	return _session.actors.handles.get(_session.key_of(actor), 0) if _prepare() else 0


## For actors: the record of who rides what.
func get_rides() -> Rides:
	return _rides


func _handle_of(animal: int) -> int:
	return Session.Herds.find_living(animal, _session.simulation) if _prepare() else 0


func _has_actor(actor: VeldActor3D) -> bool:
	if get_actor_handle(actor) == 0 and is_running():
		report("Expected a VeldActor3D that is in this world, but had %s." % (str(actor.name) if actor != null else "null"))
	return get_actor_handle(actor) != 0


func _wound(damage: float, by: VeldActor3D, zone: int) -> VeldHurt:
	var wound := VeldHurt.new()
	wound.amount = damage
	wound.by = get_actor_handle(by)
	wound.zone = zone
	return wound


func _order(animal: int, fields: Dictionary[StringName, Variant]) -> bool:
	var order := VeldOrder.new()
	for field in fields:
		order.set(field, fields[field])
	var handle := _handle_of(animal)
	return handle != 0 and _session.simulation.give_order(handle, order)
