from tests.support.fixtures.saves import *
