"""Ordinary Python. It runs in CPython, so `decimal`, or any installed package, is at hand."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from monty_tools import tool


@dataclass
class Offer:
    name: str
    annual_percent: float
    years: int
    fee: float


@dataclass
class Repayment:
    monthly: float
    interest: float


OFFERS = {
    "fixed": [Offer("A", 4.1, 25, 999), Offer("B", 4.4, 20, 0), Offer("C", 3.9, 30, 1999)],
    "variable": [Offer("D", 4.8, 25, 0)],
}


@tool(read_only=True)
def list_offers(kind: Literal["fixed", "variable"] = "fixed") -> list[Offer]:
    """List the sample loan offers.

    Args:
        kind: How the rate is set.
    """
    return OFFERS[kind]


@tool(read_only=True)
def repayment(principal: float, annual_percent: float, years: int) -> Repayment:
    """Work out the monthly payment of a loan, and the interest over its life.

    Args:
        principal: The amount borrowed.
        annual_percent: The yearly rate, such as 4.5.
        years: The term.
    """
    amount, rate, months = Decimal(str(principal)), Decimal(str(annual_percent)) / 1200, years * 12
    exact = amount * rate / (1 - (1 + rate) ** -months) if rate else amount / months
    monthly = exact.quantize(Decimal("0.01"), ROUND_HALF_UP)
    return Repayment(float(monthly), float(monthly * months - amount))
