"""A battle from the bare board on: obstacles, deployment, then the combat (H-75, H-91)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.rules.combat import Combat
from tablee.games.homm3.rules.deployment import Deploy, LeaveOut, deploy_in_formation
from tablee.games.homm3.rules.obstacles import PlaceObstacles, lay_out, scatter
from tablee.games.homm3.state import Heroes


class Battle(Step):
    """Gives the outcome."""

    quick: bool
    """The table makes the set-up choices."""
    obstacles: str
    """`standard`, `preset`, `random` or `none`."""

    def start(self, game: Heroes) -> Flow:
        first = game.first_player
        return self.do(LeaveOut(first), LeaveOut(1 - first), then=self.place_obstacles)

    def place_obstacles(self, game: Heroes) -> Flow:
        if self.obstacles == "standard" and not self.quick:
            return self.do(PlaceObstacles(game.first_player), then=self.deploy)
        if self.obstacles == "random":
            scatter(game)
        elif self.obstacles != "none" and game.setup.layout:
            lay_out(game, game.setup.layout)
        return self.deploy(game)

    def deploy(self, game: Heroes) -> Flow:
        if not self.quick:
            return self.do(Deploy(game.first_player), Combat())
        deploy_in_formation(game)
        return self.do(Combat())
