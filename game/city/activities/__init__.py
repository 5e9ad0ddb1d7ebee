"""One activity for each kind of order."""

from game.city.activities import business, free_actions, information, streets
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
    Do.CAST: free_actions.Cast,
    Do.GIVE: free_actions.Give,
    Do.DISGUISE: free_actions.Disguise,
    Do.UNMASK: free_actions.Unmask,
    Do.LODGE: free_actions.Lodge,
    Do.ATTACK: free_actions.Attack,
    Do.JOB: free_actions.TakeJob,
}
