extends "../harness/case.gd"

var bank: HintBank


func _ready() -> void:
	bank = manual(HintBank.new())


func give_book() -> void:
	var page := HintPage.new()
	page.puzzle = &"door"
	page.nudge = "Look [b]up[/b]."
	page.reveals = ["A key.", "  ", "A lever."]
	bank.book = HintBook.new()
	bank.book.pages = [null, page]


func test_a_puzzle_pays_once_by_its_grade() -> void:
	var heard := record(bank, ["points_changed", "puzzle_completed"])
	bank.begin_puzzle(&"door", HintBank.GRADE_EASY)
	same(bank.puzzle, &"door")
	bank.complete_puzzle()
	bank.complete_puzzle()
	same(heard, [["points_changed", 0.5], ["puzzle_completed", &"door", false]])


func test_points_stop_at_fifty() -> void:
	bank.earn(49.5)
	bank.earn(10)
	same(bank.points, 50.0)


func test_without_a_book_hints_are_granted_without_text() -> void:
	bank.earn(30)
	bank.begin_puzzle(&"door", HintBank.GRADE_HARD)
	var heard := record(bank, ["hint_granted", "puzzle_completed"])
	same(bank.request_hint(HintBank.TIER_FULL_SOLVE), HintBank.RESULT_GRANTED)
	same(bank.price(HintBank.TIER_FULL_SOLVE), 0.0)
	bank.complete_puzzle()
	same(heard, [["hint_granted", HintBank.TIER_FULL_SOLVE, ""], ["puzzle_completed", &"door", true]])
	same(bank.points, 7.0)


func test_a_book_sells_its_reveals_in_order_and_nothing_that_it_lacks() -> void:
	give_book()
	bank.earn(20)
	bank.begin_puzzle(&"door", HintBank.GRADE_MEDIUM)
	var heard := record(bank, ["hint_granted"])
	bank.request_hint(HintBank.TIER_NUDGE)
	bank.request_hint(HintBank.TIER_REVEAL)
	bank.request_hint(HintBank.TIER_REVEAL)
	same(bank.request_hint(HintBank.TIER_REVEAL), HintBank.RESULT_NOTHING_TO_SHOW)
	same(bank.request_hint(HintBank.TIER_FALLACY), HintBank.RESULT_NOTHING_TO_SHOW)
	var texts := heard.map(func(event: Array) -> String: return event[2])
	same(texts, ["Look [b]up[/b].", "A key.", "A lever."])
	same(bank.points, 9.0)


func test_a_refusal_costs_nothing_and_says_why() -> void:
	bank.earn(2)
	var heard := record(bank, ["hint_refused"])
	bank.begin_puzzle(&"boss", HintBank.GRADE_BOSS)
	same(bank.request_hint(HintBank.TIER_NUDGE), HintBank.RESULT_NOT_ALLOWED)
	bank.begin_puzzle(&"door", HintBank.GRADE_EASY)
	same(bank.request_hint(HintBank.TIER_DIRECTION), HintBank.RESULT_TOO_EXPENSIVE)
	check("without hints" in heard[0][3] and "more hint points" in heard[1][3])
	same(bank.points, 2.0)


func test_flow_login_and_achievements_earn() -> void:
	bank.in_flow = true
	bank.advance(600)
	same(bank.points, 1.0)
	same([bank.claim_daily_login(), bank.claim_daily_login()], [true, false])
	same([bank.reward_achievement(&"first"), bank.reward_achievement(&"first")], [true, false])
	same(bank.points, 4.0)


func test_a_handler_may_buy_with_the_points_that_it_hears_of() -> void:
	give_book()
	bank.begin_puzzle(&"door", HintBank.GRADE_EASY)
	bank.points_changed.connect(func(_points: float) -> void: bank.request_hint(HintBank.TIER_REVEAL))
	bank.earn(11)
	same(bank.points, 1.0)


func test_bad_arguments_are_refused() -> void:
	bank.earn(5)
	for points: float in [NAN, INF, -1.0, 1e300]:
		refuses(bank, "points must be from 0 to", bank.earn.bind(points))
	refuses(bank, "multiple of 0.5", bank.earn.bind(0.3))
	refuses(bank, "GRADE_", bank.begin_puzzle.bind(&"door", 6))
	refuses(bank, "must not be empty", bank.begin_puzzle.bind(&"", 0))
	for tier: int in [-1, 7, 1 << 62]:
		refuses(bank, "TIER_", bank.request_hint.bind(tier))
