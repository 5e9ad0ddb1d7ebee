"""One activity for each kind of order."""

from game.city.activities import asides, business, information, streets
from game.city.activities.activity import Activity
from game.city.orders import Do

ACTIVITIES: dict[Do, type[Activity]] = {
    Do.TRAVEL: streets.Travel,
    Do.EXPLORE: streets.Explore,
    Do.PATROL: streets.Patrol,
    Do.REST: streets.Rest,
    Do.SEARCH: information.Search,
    Do.LISTEN: information.Listen,
    Do.ASK: information.Ask,
    Do.TALK: information.Talk,
    Do.BUY: business.Buy,
    Do.FENCE: business.Fence,
    Do.HIRE: business.Hire,
    Do.DEAL: business.Negotiate,
    Do.BAIL: business.Bail,
    Do.CAST: asides.Cast,
    Do.GIVE: asides.Give,
    Do.DISGUISE: asides.Disguise,
    Do.UNMASK: asides.Unmask,
    Do.LODGE: asides.Lodge,
    Do.ATTACK: asides.Attack,
    Do.JOB: asides.TakeJob,
}
